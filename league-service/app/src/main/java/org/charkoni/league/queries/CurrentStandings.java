package org.charkoni.league.queries;

import jakarta.inject.Singleton;
import org.charkoni.league.queries.Rankings.Ranking;
import org.charkoni.league.store.HeapShares;
import org.charkoni.league.tournament.Tournament;

/** Each tournament's whole table as it now stands. */
@Singleton
class CurrentStandings {
    private static final long BYTES_PER_ROW = 1_000;

    private record Named(Names names, StandingsView view) {}

    private final NameResolver nameResolver;
    private final Rankings rankings;

    private final Newest<Readers, Named> kept = new Newest<>(
            HeapShares.STANDINGS, table -> BYTES_PER_ROW * table.view().rows().size());

    CurrentStandings(NameResolver nameResolver, Rankings rankings) {
        this.nameResolver = nameResolver;
        this.rankings = rankings;
    }

    StandingsView of(Tournament tournament, Audience audience) {
        Names names = nameResolver.ofField(tournament, audience);
        return kept.get(
                        Readers.of(tournament, audience),
                        tournament.latest().version(),
                        table -> table.names().equals(names),
                        () -> new Named(names, make(tournament, names)))
                .view();
    }

    private StandingsView make(Tournament tournament, Names names) {
        int round = tournament.rounds().count();
        Ranking ranking = rankings.of(tournament, round);
        return StandingsView.of(tournament, round, ranking.rows(), ranking.provisional(), names);
    }
}
