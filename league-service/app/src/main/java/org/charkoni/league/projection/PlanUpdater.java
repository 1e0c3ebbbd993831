package org.charkoni.league.projection;

import jakarta.inject.Singleton;
import java.util.Objects;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.league.readmodel.PendingPlanEntity;
import org.charkoni.league.readmodel.PendingPlanRepository;
import org.charkoni.league.store.AggregateKey;
import org.charkoni.league.store.AggregateLoader;
import org.charkoni.league.tournament.Tournament;
import org.charkoni.league.tournament.TournamentSummary;

/**
 * Works out how many rounds tournaments will have. For a round robin that can take a long search, which must not hold
 * up the log. Whoever lists tournaments calls this first.
 */
@Singleton
public class PlanUpdater {
    private final PendingPlanRepository pending;
    private final AggregateLoader loader;

    PlanUpdater(PendingPlanRepository pending, AggregateLoader loader) {
        this.pending = pending;
        this.loader = loader;
    }

    public void update(ClubId club) {
        for (PendingPlanEntity due : pending.of(club)) {
            Tournament tournament = loader.atLeast(AggregateKey.tournament(club, due.tournament), due.version)
                    .state();
            pending.settle(
                    due,
                    TournamentSummary.of(Objects.requireNonNull(tournament)).roundsPlanned());
        }
    }
}
