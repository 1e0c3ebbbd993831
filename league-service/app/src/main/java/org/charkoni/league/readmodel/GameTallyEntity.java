package org.charkoni.league.readmodel;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.util.UUID;

/** How a game's totals changed in the batch that took it to a version. Only a rewind reads it. */
@Entity(name = "GameTally")
@IdClass(GameTallyEntity.Key.class)
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class GameTallyEntity {
    public record Key(UUID game, long version) {}

    @Id
    public UUID game;

    @Id
    public long version;

    /** Of a {@link RunningTally}. */
    public byte[] steps;
}
