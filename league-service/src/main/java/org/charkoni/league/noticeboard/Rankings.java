package org.charkoni.league.noticeboard;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.standings.Row;
import org.charkoni.league.tournament.Scores;
import org.charkoni.league.tournament.Tournament;

/** Each tournament's rows as of its latest results. */
@Singleton
class Rankings {
    private static final int MAX_ROWS = 30_000;

    /** @param provisional the entries with a result that waits for the arbiter */
    record Ranking(long version, List<Row> rows, Set<EntryId> provisional) {
        static Ranking of(Tournament tournament, int afterRound) {
            return new Ranking(
                    tournament.latest().version(),
                    Scores.standings(tournament, afterRound).rows(),
                    Scores.provisional(tournament, afterRound));
        }
    }

    /** Without the version: a cache full of old ones, each read many times, would not admit the new. */
    private record Key(TournamentId tournament, int afterRound) {}

    private final Cache<Key, Ranking> kept = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(MAX_ROWS)
            .<Key, Ranking>weigher((key, ranking) -> ranking.rows().size() + 1)
            .build();

    /** Whoever asks while the rows are being made waits for them. */
    Ranking of(Tournament tournament, int afterRound) {
        long version = tournament.latest().version();
        Ranking newest = kept.asMap()
                .compute(
                        new Key(tournament.id(), afterRound),
                        (key, known) -> known != null && known.version() >= version
                                ? known
                                : Ranking.of(tournament, afterRound));
        return newest.version() == version ? newest : Ranking.of(tournament, afterRound);
    }
}
