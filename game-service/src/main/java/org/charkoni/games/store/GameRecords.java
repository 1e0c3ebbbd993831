package org.charkoni.games.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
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

    /** Only a full page of fingerprints is stored, so that a live record is one entry. The rest are read from their records. */
    private static final int VERSIONS_PER_PAGE = 64;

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
            Tip tip = (records.get(0).envelope().version() == 1 ? Tip.EMPTY : tip(game)).after(records);
            putRuns(game, records, changes);
            putFilledPages(game, tip, records.size(), changes);
            moved.put(game, tip);
        });
        store.save(batch, changes);
        tips.putAll(moved);
        return fresh.values();
    }

    @Override
    public Head head(UUID game) {
        Tip tip = tips.getIfPresent(game);
        return tip == null ? readHead(game) : tip.head();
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
        return tip == null ? readTip(game) : tip;
    }

    private Head readHead(UUID game) {
        return store.last(runsOf(game))
                .map(Run::last)
                .map(last -> new Head(
                        last.version(),
                        last.hash(),
                        Codec.GAMES.decodeAccepted(last.bytes()).at()))
                .orElse(Head.EMPTY);
    }

    private Tip readTip(UUID game) {
        Head head = readHead(game);
        IntBuffer fingerprints = IntBuffer.allocate((int) head.version());
        for (int page = 0; page < head.version() / VERSIONS_PER_PAGE; page++) {
            fingerprints.put(
                    ByteBuffer.wrap(store.get(pageOf(game, page)).orElseThrow()).asIntBuffer());
        }
        if (fingerprints.hasRemaining()) {
            read(
                    new GameId(game),
                    fingerprints.position() + 1L,
                    head.version(),
                    record -> fingerprints.put(Tip.fingerprint(
                            Codec.GAMES.decodeAccepted(record.bytes()).commandId())));
        }
        return new Tip(head, fingerprints.array(), null);
    }

    private static void putRuns(UUID game, List<Accepted<GameEvent>> records, Changes changes) {
        for (int from = 0; from < records.size(); from += Run.MAX_RECORDS) {
            List<Accepted<GameEvent>> run = records.subList(from, Math.min(from + Run.MAX_RECORDS, records.size()));
            changes.put(runsOf(game).and(lastVersion(run)), Run.pack(run));
        }
    }

    private static void putFilledPages(UUID game, Tip tip, int freshVersions, Changes changes) {
        int versions = (int) tip.head().version();
        for (int page = (versions - freshVersions) / VERSIONS_PER_PAGE; page < versions / VERSIONS_PER_PAGE; page++) {
            ByteBuffer bytes = ByteBuffer.allocate(VERSIONS_PER_PAGE * Integer.BYTES);
            bytes.asIntBuffer().put(tip.fingerprints(page * VERSIONS_PER_PAGE, (page + 1) * VERSIONS_PER_PAGE));
            changes.put(pageOf(game, page), bytes.array());
        }
    }

    private static Key pageOf(UUID game, int page) {
        return Shelf.GAME_COMMANDS.key().and(game).and(page);
    }

    private static long lastVersion(List<Accepted<GameEvent>> records) {
        return records.get(records.size() - 1).envelope().version();
    }

    /** Each is filed under its last version, so that seeking a version finds the run that has it. */
    private static Key runsOf(UUID game) {
        return Shelf.GAME_RUN.key().and(game);
    }
}
