package org.charkoni.league.store;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.Origin;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.RecordAcceptor;

/**
 * Sees a table's game end without the database, so that neither a query nor a commit stands between a last move and
 * the note of its outcome. It knows a game only while this instance's follower writes all of it. Belongs to that thread.
 */
final class FinishLine {
    private static final int BYTES_PER_GAME = 500;

    private record Runner(Head head, Origin origin) {}

    private final Cache<UUID, Runner> runners = HeapShares.RUNNING_GAMES.cache(BYTES_PER_GAME);

    /** The outcome that the records which are being held give a game, if that can be told. */
    Optional<Outcome> outcomeOf(UUID game, Batch held) {
        Runner runner = runners.getIfPresent(game);
        if (runner == null) {
            return Optional.empty();
        }
        GameProgress progress = new GameProgress(game);
        progress.head = runner.head();
        progress.origin = runner.origin();
        String key = game.toString();
        for (RawRecord record : held.records()) {
            if (key.equals(record.key())) {
                Optional<Accepted<GameEvent>> next =
                        RecordAcceptor.ifNext(record, held.partition(), Codec.GAMES, progress.head);
                if (next.isEmpty()) {
                    return Optional.empty();
                }
                progress.apply(next.get(), List::of);
            }
        }
        return progress.toNote();
    }

    /** Before a batch is applied, since another instance may be the one to write it. */
    void forget(Batch batch) {
        runners.invalidateAll(batch.streams());
    }

    /** The database has these games as they stand at the end of the latest batch. */
    void remember(Collection<GameProgress> games) {
        for (GameProgress game : games) {
            if (game.origin != null && game.results == null) {
                runners.put(game.id, new Runner(game.head, game.origin));
            }
        }
    }
}
