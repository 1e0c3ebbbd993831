package org.charkoni.league.readmodel;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;

/** A club whose stored records a migration has left to be projected. */
@Entity(name = "PendingProjection")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class PendingProjectionEntity {
    @Id
    public UUID club;

    /** The read models have the club's records up to this version. */
    public long doneVersion;
}
