package org.charkoni.league.tournament;

import java.time.Instant;
import java.util.OptionalInt;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.Setup;
import org.charkoni.league.pairing.Pairings;
import org.jspecify.annotations.Nullable;

/**
 * What a list shows of a tournament.
 *
 * @param roundsPlanned null where results or the organiser decide it
 */
public record TournamentSummary(
        TournamentId id,
        ClubId club,
        TournamentSettings settings,
        Tournament.Status status,
        int entryCount,
        int roundsPublished,
        @Nullable Integer roundsPlanned,
        int currentRound,
        Instant updatedAt) {

    public static TournamentSummary of(Tournament tournament) {
        OptionalInt planned = PairingInput.plannedRounds(tournament);
        return of(tournament, planned.isPresent() ? planned.getAsInt() : null);
    }

    /** Equal to {@code of(after)}, given that this summarises {@code before}. Planning is costly, and most results change no plan. */
    public TournamentSummary updated(Tournament before, Tournament after) {
        boolean samePlan = !Pairings.isKnockout(after.setup().format())
                && before.setup().equals(after.setup())
                && before.entries().equals(after.entries())
                && before.rounds().published().equals(after.rounds().published());
        return samePlan ? of(after, roundsPlanned) : of(after);
    }

    public Setup setup() {
        return settings.setup();
    }

    private static TournamentSummary of(Tournament tournament, @Nullable Integer roundsPlanned) {
        return new TournamentSummary(
                tournament.id(),
                tournament.club(),
                tournament.settings(),
                tournament.status(),
                tournament.entries().count(),
                tournament.rounds().count(),
                roundsPlanned,
                CurrentRound.of(tournament),
                tournament.latest().at());
    }
}
