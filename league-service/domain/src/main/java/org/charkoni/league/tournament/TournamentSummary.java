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
        return new TournamentSummary(
                tournament.id(),
                tournament.club(),
                tournament.settings(),
                tournament.status(),
                tournament.entries().count(),
                tournament.rounds().count(),
                planned.isPresent() ? planned.getAsInt() : null,
                CurrentRound.of(tournament),
                tournament.latest().at());
    }

    /** False if {@code roundsPlanned} is sure to be the same for both. Results change the plan of a knockout alone. */
    public static boolean mayChangePlan(Tournament before, Tournament after) {
        return Pairings.isKnockout(after.setup().format())
                || !before.setup().equals(after.setup())
                || !before.entries().equals(after.entries())
                || !before.rounds().published().equals(after.rounds().published());
    }

    public Setup setup() {
        return settings.setup();
    }
}
