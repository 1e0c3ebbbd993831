package org.charkoni.league.queries;

import jakarta.inject.Singleton;
import java.util.List;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.http.paging.Slice;
import org.charkoni.league.readmodel.TournamentRepository;
import org.charkoni.league.readmodel.TournamentRepository.Filter;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.tournament.TournamentSummary;

/** A club's tournaments, from their rows. */
@Singleton
public class TournamentQueries {
    private final Aggregates aggregates;
    private final TournamentRepository tournaments;

    TournamentQueries(Aggregates aggregates, TournamentRepository tournaments) {
        this.aggregates = aggregates;
        this.tournaments = tournaments;
    }

    public List<TournamentSummary> newestFirst(ClubId club, Filter filter, Slice slice) {
        return tournaments.newestFirst(aggregates.club(club).id(), filter, slice);
    }

    /** Newest first. */
    public List<TournamentSummary> all(ClubId club) {
        return newestFirst(club, Filter.NONE, Slice.ALL);
    }
}
