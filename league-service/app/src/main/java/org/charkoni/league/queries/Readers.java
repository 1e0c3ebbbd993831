package org.charkoni.league.queries;

import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.tournament.Tournament;

/** All who are shown a tournament by the same names. */
record Readers(TournamentId tournament, boolean seeFullNames) {
    static Readers of(Tournament tournament, Audience audience) {
        return new Readers(tournament.id(), audience.seesFullNames(tournament.club()));
    }
}
