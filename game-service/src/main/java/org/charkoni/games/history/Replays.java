package org.charkoni.games.history;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.GameId;
import org.charkoni.games.game.Game;
import org.charkoni.games.store.GameRecords;
import org.charkoni.games.store.StoredRecord;
import org.jboss.logging.Logger;

/** Replays games from the store, and keeps the latest position of those in use. */
@Singleton
class Replays {
    private static final Logger LOG = Logger.getLogger(Replays.class);
    private static final long CACHE_BYTES = 48L << 20;
    private static final int BYTES_PER_GAME = 4096;
    private static final int BYTES_PER_CELL = 32;

    private final GameRecords records;
    private final Counter setAside;
    private final Cache<GameId, Snapshot> latest = Caffeine.newBuilder()
            .maximumWeight(CACHE_BYTES)
            .weigher((GameId id, Snapshot snapshot) -> estimatedBytes(snapshot))
            .executor(Runnable::run)
            .build();

    Replays(GameRecords records, MeterRegistry metrics) {
        this.records = records;
        setAside = Counter.builder("charkoni.games.set.aside")
                .description("Replays that met a record which does not fit its game")
                .register(metrics);
    }

    /** The version must be in the store. */
    Snapshot at(GameId id, long version) {
        Snapshot cached = latest.getIfPresent(id);
        if (cached != null && cached.version() == version) {
            return cached;
        }
        Snapshot[] replay = {cached != null && cached.version() < version ? cached : Snapshot.beforeOpening(id)};
        records.read(id, replay[0].version() + 1, version, record -> replay[0] = after(replay[0], record));
        latest.asMap().merge(id, replay[0], (one, other) -> one.version() > other.version() ? one : other);
        return replay[0];
    }

    private Snapshot after(Snapshot before, StoredRecord record) {
        List<GameEvent> events =
                GameRecords.CODEC.decodeAccepted(record.bytes()).events();
        Game game;
        try {
            game = before.evolved(events);
        } catch (RuntimeException misfit) {
            LOG.errorf("Game %s is set aside at version %d: %s", before.id(), record.version(), misfit.getMessage());
            setAside.increment();
            game = before.game() == null ? null : before.game().setAside();
        }
        return new Snapshot(before.id(), record.version(), record.hash(), game);
    }

    /** A game's pinned board outweighs all else that it holds. */
    private static int estimatedBytes(Snapshot snapshot) {
        int cells = 0;
        if (snapshot.game() != null) {
            for (List<?> route : snapshot.game().ruleset().board().routes().values()) {
                cells += route.size();
            }
        }
        return BYTES_PER_GAME + BYTES_PER_CELL * cells;
    }
}
