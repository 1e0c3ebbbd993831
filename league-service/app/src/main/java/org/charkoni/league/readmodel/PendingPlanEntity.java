package org.charkoni.league.readmodel;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;

/** A tournament whose number of rounds must be worked out again, as of this version of its club's stream. */
@Entity(name = "PendingPlan")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class PendingPlanEntity {
    @Id
    public UUID tournament;

    public UUID club;
    public long version;
}
