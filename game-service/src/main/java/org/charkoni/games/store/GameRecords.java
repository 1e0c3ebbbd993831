package org.charkoni.games.store;

import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Consumer;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.Sieve;
import org.charkoni.contracts.log.Streams;
import org.charkoni.contracts.log.Topic;
import org.charkoni.games.store.Key.Shelf;

/** The accepted records of the games topic, by game and version. */
@Singleton
public class GameRecords implements Streams {
    public static final Codec<GameEvent> CODEC = new Codec<>(GameEvent.class);

    private final Store store;
    private final Sieve sieve;

    GameRecords(Store store, Sieve sieve) {
        this.store = store;
        this.sieve = sieve;
    }

    public Map<Integer, Checkpoint> checkpoints() {
        return store.checkpoints(Topic.GAMES);
    }

    /** Saves the records of a batch that continue their games, and returns them. */
    public List<Accepted<GameEvent>> save(Batch batch) {
        List<Accepted<GameEvent>> fresh = sieve.accepted(batch, CODEC, this::head);
        Changes changes = new Changes();
        Map<UUID, Head> heads = new HashMap<>();
        for (Accepted<GameEvent> accepted : fresh) {
            Envelope<GameEvent> envelope = accepted.envelope();
            UUID game = envelope.stream();
            long version = envelope.version();
            changes.put(
                    recordsOf(game).and(version),
                    new StoredRecord(version, accepted.offset(), accepted.bytes()).pack());
            changes.put(
                    commandKey(game, envelope.commandId()),
                    ByteBuffer.allocate(Long.BYTES).putLong(version).array());
            heads.put(game, accepted.head());
        }
        heads.forEach((game, head) -> changes.put(Shelf.GAME_HEAD.key().and(game), head));
        store.save(batch, changes);
        return fresh;
    }

    @Override
    public Head head(UUID game) {
        return store.head(Shelf.GAME_HEAD.key().and(game));
    }

    @Override
    public OptionalLong versionOf(UUID game, CommandId command) {
        return store.get(commandKey(game, command))
                .map(version -> OptionalLong.of(ByteBuffer.wrap(version).getLong()))
                .orElseGet(OptionalLong::empty);
    }

    /** Shows the reader a game's records from one version to another, both included, as far as there are any. */
    public void read(GameId game, long first, long last, Consumer<StoredRecord> reader) {
        Key records = recordsOf(game.value());
        if (first == last) {
            store.get(records.and(first)).ifPresent(value -> reader.accept(StoredRecord.unpack(first, value)));
        } else if (first < last) {
            store.scan(records, records.and(first), (key, value) -> {
                reader.accept(StoredRecord.unpack(key.lastNumber(), value));
                return key.lastNumber() < last;
            });
        }
    }

    private static Key recordsOf(UUID game) {
        return Shelf.GAME_RECORD.key().and(game);
    }

    private static Key commandKey(UUID game, CommandId command) {
        return Shelf.GAME_COMMAND.key().and(game).and(command.text());
    }
}
