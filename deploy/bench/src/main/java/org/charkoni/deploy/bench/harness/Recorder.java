package org.charkoni.deploy.bench.harness;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Envelope;

/** Makes the records that the game service would make of a scorer's actions in a game that has just been opened. */
final class Recorder {

    private final UUID game;
    private final Actor scorer = new Actor(Role.SCORER, UUID.randomUUID().toString());
    private Hash prev;
    private long version = 1;

    Recorder(UUID game, Hash opening) {
        this.game = game;
        prev = opening;
    }

    byte[] record(List<GameEvent> events) {
        version++;
        CommandId command = CommandId.of(game.toString(), Long.toString(version));
        Instant at = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        byte[] record =
                Codec.GAMES.encode(new Envelope<>(Envelope.SCHEMA, game, version, prev, command, at, scorer, events));
        prev = Hash.of(record);
        return record;
    }
}
