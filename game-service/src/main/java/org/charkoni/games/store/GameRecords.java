package org.charkoni.games.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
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
import org.charkoni.games.store.Key.Shelf;

/** The accepted records of the games topic, by game and version. */
@Singleton
public class GameRecords implements Streams {

    private static final long TIPS_BYTES = 8L << 20;

    private final Store store;
    private final Sieve sieve;
    /** Of the games written to lately. Only {@link #save} fills it, so a reader cannot put back an old one. */
    private final Cache<UUID, Tip> tips = Caffeine.newBuilder()
            .maximumWeight(TIPS_BYTES)
            .weigher((UUID game, Tip tip) -> tip.estimatedBytes())
            .executor(Runnable::run)
            .build();

    GameRecords(Store store, Sieve sieve) {
        this.store = store;
        this.sieve = sieve;
    }

    public Map<Integer, Checkpoint> checkpoints() {
        return store.checkpoints(Topic.GAMES);
    }

    /** Saves the records of a batch that continue their games, and returns them game by game. */
    public Collection<List<Accepted<GameEvent>>> save(Batch batch) {
        Map<UUID, List<Accepted<GameEvent>>> fresh = sieve.accepted(batch, Codec.GAMES, this::head).stream()
                .collect(Collectors.groupingBy(record -> record.envelope().stream()));
        Changes changes = new Changes();
        Map<UUID, Tip> moved = new HashMap<>();
        fresh.forEach((game, records) -> {
            for (int from = 0; from < records.size(); from += Run.MAX_RECORDS) {
                List<Accepted<GameEvent>> run = records.subList(from, Math.min(from + Run.MAX_RECORDS, records.size()));
                changes.put(runsOf(game).and(lastVersion(run)), Run.pack(run));
            }
            moved.put(game, tip(game).after(records, changes));
        });
        store.save(batch, changes);
        tips.putAll(moved);
        return fresh.values();
    }

    @Override
    public Head head(UUID game) {
        Tip tip = tips.getIfPresent(game);
        return tip == null ? Tip.readHead(store, game) : tip.head();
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
        Key runs = runsOf(game.value());
        // Live play ends a run with each record, and a lookup is spared the files that a scan must open.
        Optional<byte[]> endingThere = first == last ? store.get(runs.and(last)) : Optional.empty();
        if (endingThere.isPresent()) {
            Run.unpack(endingThere.get(), first, last, reader);
            return;
        }
        store.scan(runs, runs.and(first), (key, run) -> {
            Run.unpack(run, first, last, reader);
            return key.lastNumber() < last;
        });
    }

    private Tip tip(UUID game) {
        Tip tip = tips.getIfPresent(game);
        return tip == null ? Tip.read(store, game) : tip;
    }

    private static long lastVersion(List<Accepted<GameEvent>> records) {
        return records.get(records.size() - 1).envelope().version();
    }

    /** Each is filed under its last version, so that seeking a version finds the run that has it. */
    private static Key runsOf(UUID game) {
        return Shelf.GAME_RUN.key().and(game);
    }
}
