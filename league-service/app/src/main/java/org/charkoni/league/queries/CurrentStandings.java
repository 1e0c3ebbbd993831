package org.charkoni.league.queries;

import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.logging.Log;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.http.live.ResponseCache;
import org.charkoni.league.queries.Rankings.Ranking;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.store.HeapShares;
import org.charkoni.league.tournament.Tournament;

/**
 * Each tournament's whole table as it now stands. If it has been asked for since it last changed, the next one is
 * worked out and written while the record behind it is still being committed.
 */
@Singleton
class CurrentStandings {
    private static final long BYTES_PER_ROW = 1_000;
    private static final int MAX_FOLLOWED = 1_000;

    private record Named(Names names, StandingsView view) {}

    private final NameResolver nameResolver;
    private final Rankings rankings;
    private final ResponseCache responseCache;
    private final Newest<Readers, Named> kept = new Newest<>(
            HeapShares.STANDINGS, table -> BYTES_PER_ROW * table.view().rows().size());

    /** With who asked last. */
    private final Map<TournamentId, Audience> followed = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MAX_FOLLOWED)
            .<TournamentId, Audience>build()
            .asMap();

    CurrentStandings(Aggregates aggregates, NameResolver nameResolver, Rankings rankings, ResponseCache responseCache) {
        this.nameResolver = nameResolver;
        this.rankings = rankings;
        this.responseCache = responseCache;
        aggregates.previewTournaments(
                followed::containsKey,
                next -> Infrastructure.getDefaultWorkerPool().execute(() -> prepare(next)));
    }

    StandingsView of(Tournament tournament, Audience audience) {
        followed.put(tournament.id(), audience);
        return keptOrMade(tournament, audience, view -> {});
    }

    private void prepare(Tournament next) {
        Audience audience = followed.remove(next.id());
        try {
            if (audience != null) {
                keptOrMade(next, audience, responseCache::writeAhead);
            }
        } catch (RuntimeException outage) {
            Log.debug("The standings will be worked out when somebody asks", outage);
        }
    }

    private StandingsView keptOrMade(Tournament tournament, Audience audience, Consumer<StandingsView> onceMade) {
        Names names = nameResolver.ofField(tournament, audience);
        Supplier<Named> make = () -> {
            StandingsView view = make(tournament, names);
            onceMade.accept(view);
            return new Named(names, view);
        };
        return kept.get(
                        Readers.of(tournament, audience),
                        tournament.latest().version(),
                        table -> table.names().equals(names),
                        make)
                .view();
    }

    private StandingsView make(Tournament tournament, Names names) {
        int round = tournament.rounds().count();
        Ranking ranking = rankings.of(tournament, round);
        return StandingsView.of(tournament, round, ranking.rows(), ranking.provisional(), names);
    }
}
