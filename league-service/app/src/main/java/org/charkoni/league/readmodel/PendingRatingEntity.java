package org.charkoni.league.readmodel;

import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.util.UUID;

/** A result has changed, so a family's games must be rated again from this table on. */
@Entity(name = "PendingRating")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class PendingRatingEntity {
    @Id
    @GeneratedValue
    public UUID id;

    public UUID club;
    public String family;

    @Embedded
    public PlayOrder playOrder;
}
