package org.charkoni.league.queries;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.standings.Row;
import org.charkoni.league.store.HeapShares;
import org.charkoni.league.tournament.StandingsInput;
import org.charkoni.league.tournament.Tournament;

/** Each tournament's rows as of its latest results. */
@Singleton
class Rankings {
    private static final long BYTES_PER_ROW = 800;

    /** @param provisional the entries with a result that waits for the arbiter */
    record Ranking(List<Row> rows, Set<EntryId> provisional) {
        static Ranking of(Tournament tournament, int afterRound) {
            return new Ranking(
                    StandingsInput.standings(tournament, afterRound).rows(),
                    StandingsInput.provisional(tournament, afterRound));
        }
    }

    private record Key(TournamentId tournament, int afterRound) {}

    private final Newest<Key, Ranking> kept = new Newest<>(
            HeapShares.RANKINGS, ranking -> BYTES_PER_ROW * ranking.rows().size());

    Ranking of(Tournament tournament, int afterRound) {
        return kept.get(
                new Key(tournament.id(), afterRound),
                tournament.latest().version(),
                () -> Ranking.of(tournament, afterRound));
    }
}
