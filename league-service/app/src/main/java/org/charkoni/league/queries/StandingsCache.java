package org.charkoni.league.queries;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.standings.Row;
import org.charkoni.league.tournament.StandingsInput;
import org.charkoni.league.tournament.Tournament;

/** Tournaments' rows, cached by the version that they follow from, since several pages and audiences share them. */
@Singleton
class StandingsCache {
    private static final long CACHE_BYTES = Runtime.getRuntime().maxMemory() / 32;
    private static final int BYTES_PER_ROW = 800;

    /** @param provisional the entries with a result that waits for the arbiter */
    record Ranking(List<Row> rows, Set<EntryId> provisional) {}

    private record Key(TournamentId tournament, long version, int afterRound) {}

    private final Cache<Key, Ranking> cached = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(CACHE_BYTES)
            .<Key, Ranking>weigher(
                    (key, ranking) -> BYTES_PER_ROW * (1 + ranking.rows().size()))
            .build();

    /** Whoever asks while the rows are being worked out waits for them. */
    Ranking of(Tournament tournament, int afterRound) {
        return cached.get(
                new Key(tournament.id(), tournament.latest().version(), afterRound),
                key -> new Ranking(
                        StandingsInput.standings(tournament, afterRound).rows(),
                        StandingsInput.provisional(tournament, afterRound)));
    }
}
