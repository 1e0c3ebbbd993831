package org.charkoni.games.store;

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
import org.charkoni.contracts.log.Sieve;
import org.charkoni.contracts.log.Streams;
import org.charkoni.contracts.log.Topic;
import org.charkoni.http.limits.HeapShare;

/** The accepted records of the games topic, by game and version. */
@Singleton
public class GameRecords implements Streams {

    private final Store store;
    private final Sieve sieve;
    private final GameShelves shelves;
    private final Backlog held = new Backlog();
    /** Of the games written to lately. Only the follower fills it, so a reader cannot put back an old one. */
    private final Cache<UUID, Tip> tips = HeapShare.percent(3).cache(Tip::estimatedBytes);

    GameRecords(Store store, Sieve sieve) {
        this.store = store;
        this.sieve = sieve;
        shelves = new GameShelves(store);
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
        Tip tip = tips.getIfPresent(game);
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

    /** Whether {@link #head} and {@link #versionOf} have the game in memory. */
    public boolean isAtHand(GameId game) {
        return tips.getIfPresent(game.value()) != null;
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
            Batch batch, BiConsumer<Map<UUID, List<Accepted<GameEvent>>>, Map<UUID, Tip>> keep) {
        Map<UUID, List<Accepted<GameEvent>>> fresh = sieve.accepted(batch, Codec.GAMES, this::head).stream()
                .collect(Collectors.groupingBy(record -> record.envelope().stream()));
        Map<UUID, Tip> moved = new HashMap<>();
        fresh.forEach((game, records) ->
                moved.put(game, (records.get(0).envelope().version() == 1 ? Tip.EMPTY : tip(game)).after(records)));
        keep.accept(fresh, moved);
        tips.putAll(moved);
        return fresh.values();
    }

    private Tip tip(UUID game) {
        Tip tip = tips.getIfPresent(game);
        return tip == null ? shelvesWith(game).tip(game) : tip;
    }

    private GameShelves shelvesWith(UUID game) {
        if (held.has(game)) {
            saveHeld();
        }
        return shelves;
    }
}
