package org.charkoni.league.queries;

import jakarta.inject.Singleton;
import java.util.List;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.http.paging.Slice;
import org.charkoni.league.projection.PlanUpdater;
import org.charkoni.league.readmodel.TournamentRepository;
import org.charkoni.league.readmodel.TournamentRepository.Filter;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.tournament.TournamentSummary;

/** A club's tournaments, from their rows. */
@Singleton
public class TournamentQueries {
    private final Aggregates aggregates;
    private final TournamentRepository tournaments;
    private final PlanUpdater plans;

    TournamentQueries(Aggregates aggregates, TournamentRepository tournaments, PlanUpdater plans) {
        this.aggregates = aggregates;
        this.tournaments = tournaments;
        this.plans = plans;
    }

    public List<TournamentSummary> newestFirst(ClubId club, Filter filter, Slice slice) {
        plans.update(aggregates.club(club).id());
        return tournaments.newestFirst(club, filter, slice);
    }

    /** Newest first. */
    public List<TournamentSummary> all(ClubId club) {
        return newestFirst(club, Filter.NONE, Slice.ALL);
    }
}
