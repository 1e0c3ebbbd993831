package org.charkoni.games.eventstore;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.util.List;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.refusal.DoesNotFit;
import org.charkoni.games.eventstore.rocksdb.GameRecords;
import org.charkoni.games.eventstore.rocksdb.StoredRecord;
import org.charkoni.games.game.Game;

/** Replays games from the store, and keeps the latest position of those in use. */
@Singleton
class GameLoader {
    private static final int BYTES_PER_GAME = 4096;
    private static final int BYTES_PER_CELL = 32;

    private final GameRecords records;
    private final SetAsideGames setAside;
    private final Cache<GameId, GameSnapshot> latest = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(Runtime.getRuntime().maxMemory() / 5)
            .weigher((GameId id, GameSnapshot snapshot) -> estimatedBytes(snapshot))
            .build();

    GameLoader(GameRecords records, SetAsideGames setAside) {
        this.records = records;
        this.setAside = setAside;
    }

    /** The game after consecutive records that follow the stored ones. Nothing is kept until they are stored too. */
    GameSnapshot after(List<Accepted<GameEvent>> fresh) {
        Envelope<GameEvent> first = fresh.get(0).envelope();
        GameId id = new GameId(first.stream());
        GameSnapshot snapshot = first.version() == 1 ? GameSnapshot.beforeOpening(id) : at(id, first.version() - 1);
        for (Accepted<GameEvent> record : fresh) {
            snapshot = after(snapshot, record.envelope().events(), record.hash());
        }
        return snapshot;
    }

    /** The version must be in the store. */
    GameSnapshot at(GameId id, long version) {
        GameSnapshot cached = latest.getIfPresent(id);
        if (cached != null && cached.version() == version) {
            return cached;
        }
        GameSnapshot[] replay = {cached != null && cached.version() < version ? cached : GameSnapshot.beforeOpening(id)
        };
        records.read(id, replay[0].version() + 1, version, record -> replay[0] = after(replay[0], record));
        keep(replay[0]);
        return replay[0];
    }

    void keep(GameSnapshot snapshot) {
        latest.asMap().merge(snapshot.id(), snapshot, (one, other) -> one.version() > other.version() ? one : other);
    }

    private GameSnapshot after(GameSnapshot before, StoredRecord record) {
        return after(before, Codec.GAMES.decodeAccepted(record.bytes()).events(), record.hash());
    }

    private GameSnapshot after(GameSnapshot before, List<GameEvent> events, Hash hash) {
        long version = before.version() + 1;
        Game game;
        try {
            game = before.evolved(events);
        } catch (DoesNotFit misfit) {
            setAside.notice(before.id(), version, misfit);
            game = before.game() == null ? null : before.game().setAside();
        }
        return new GameSnapshot(before.id(), version, hash, game);
    }

    /** A game's pinned board outweighs all else that it holds. */
    private static int estimatedBytes(GameSnapshot snapshot) {
        int cells = 0;
        if (snapshot.game() != null) {
            for (List<?> route : snapshot.game().ruleset().board().routes().values()) {
                cells += route.size();
            }
        }
        return BYTES_PER_GAME + BYTES_PER_CELL * cells;
    }
}
