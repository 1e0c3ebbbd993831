package org.charkoni.league.readmodel;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;

/** A game whose outcome has changed. The row goes once its table has noted that version. */
@Entity(name = "PendingOutcome")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class PendingOutcomeEntity {
    @Id
    public UUID game;

    public UUID tableId;
    public long gameVersion;
}
