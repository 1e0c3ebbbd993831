package org.charkoni.games.eventstore.rocksdb;

import com.github.benmanes.caffeine.cache.Cache;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.RecordAcceptor;
import org.charkoni.contracts.log.StreamHeads;
import org.charkoni.contracts.log.Topic;
import org.charkoni.http.limits.HeapShare;

/** The accepted records of the games topic, by game and version. */
@Singleton
public class GameRecords implements StreamHeads {

    private final RocksStore store;
    private final RecordAcceptor acceptor;
    private final GameKeyLayout shelves;
    private final Backlog held = new Backlog();
    /** Of the games written to lately. Only the follower fills it, so a reader cannot put back an old one. */
    private final Cache<UUID, StreamIndex> tips = HeapShare.percent(3).cache(StreamIndex::estimatedBytes);

    GameRecords(RocksStore store, RecordAcceptor acceptor) {
        this.store = store;
        this.acceptor = acceptor;
        shelves = new GameKeyLayout(store);
    }

    public Map<Integer, Checkpoint> checkpoints() {
        return store.checkpoints(Topic.GAMES);
    }

    /** Saves the records of a batch that continue their games, and returns them game by game. */
    public Collection<List<Accepted<GameEvent>>> save(Batch batch) {
        saveHeld();
        return accept(batch, (fresh, moved) -> {
            Backlog alone = new Backlog();
            alone.add(batch, fresh, moved);
            alone.saveTo(store);
        });
    }

    /** The same, but they stay in memory until the next save, or until somebody reads one of their games. */
    public Collection<List<Accepted<GameEvent>>> hold(Batch batch) {
        if (held.isFull()) {
            saveHeld();
        }
        return accept(batch, (fresh, moved) -> held.add(batch, fresh, moved));
    }

    public void saveHeld() {
        held.saveTo(store);
    }

    @Override
    public Head head(UUID game) {
        StreamIndex tip = tips.getIfPresent(game);
        return tip == null ? shelvesWith(game).head(game) : tip.head();
    }

    @Override
    public OptionalLong versionOf(UUID game, CommandId command) {
        return tip(game)
                .versionOf(
                        command,
                        version ->
                                envelope(new GameId(game), version).commandId().equals(command));
    }

    /** The version must be in the store. */
    public Envelope<GameEvent> envelope(GameId game, long version) {
        List<StoredRecord> one = new ArrayList<>();
        read(game, version, version, one::add);
        return Codec.GAMES.decodeAccepted(one.get(0).bytes());
    }

    /** Shows the reader a game's records from one version to another, both included, as far as there are any. */
    public void read(GameId game, long first, long last, Consumer<StoredRecord> reader) {
        shelvesWith(game.value()).read(game.value(), first, last, reader);
    }

    /** No tip moves until the records are kept. */
    private Collection<List<Accepted<GameEvent>>> accept(
            Batch batch, BiConsumer<Map<UUID, List<Accepted<GameEvent>>>, Map<UUID, StreamIndex>> keep) {
        Map<UUID, List<Accepted<GameEvent>>> fresh = acceptor.accepted(batch, Codec.GAMES, this::head).stream()
                .collect(Collectors.groupingBy(record -> record.envelope().stream()));
        Map<UUID, StreamIndex> moved = new HashMap<>();
        fresh.forEach((game, records) -> moved.put(
                game, (records.get(0).envelope().version() == 1 ? StreamIndex.EMPTY : tip(game)).after(records)));
        keep.accept(fresh, moved);
        tips.putAll(moved);
        return fresh.values();
    }

    private StreamIndex tip(UUID game) {
        StreamIndex tip = tips.getIfPresent(game);
        return tip == null ? shelvesWith(game).tip(game) : tip;
    }

    private GameKeyLayout shelvesWith(UUID game) {
        if (held.has(game)) {
            saveHeld();
        }
        return shelves;
    }
}
