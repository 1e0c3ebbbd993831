package org.charkoni.league.desk;

import static java.util.Objects.requireNonNullElse;
import static org.charkoni.contracts.refusal.Refusal.Kind.AGAINST_THE_RULES;

import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.util.List;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.Placing;
import org.charkoni.http.access.Caller;
import org.charkoni.league.store.Archive;
import org.charkoni.league.store.Games;
import org.charkoni.league.tournament.Reporting;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Enters, corrects and withdraws results by hand. */
@Singleton
public class ResultDesk {
    private final Scribe scribe;
    private final Archive archive;
    private final OutcomeClerk clerk;
    private final Games games;

    public record NewResult(
            List<NewPlacing> entries,

            @Schema(description = "Needed to replace a result, or to override a game in which somebody has moved")
            @Nullable
            String reason) {}

    @Schema(description = "An entry's place, or its forfeit")
    public record NewPlacing(
            EntryId entry,

            @Schema(description = "Its side's place: 1, 2, 2, 4. Partners have the same.") @Nullable
            Integer place,

            @Nullable BigDecimal score,
            @Nullable Boolean forfeit) {
        Placing checked() {
            if (requireNonNullElse(forfeit, false) == (place != null)) {
                throw AGAINST_THE_RULES
                        .because("place-or-forfeit", "Entry " + entry + " needs either a `place` or `forfeit`: true.")
                        .raised();
            }
            return new Placing(entry, place, score);
        }
    }

    ResultDesk(Scribe scribe, Archive archive, OutcomeClerk clerk, Games games) {
        this.scribe = scribe;
        this.archive = archive;
        this.clerk = clerk;
        this.games = games;
    }

    public Tournament enter(Caller caller, TableId table, NewResult result) {
        TournamentId id = archive.tournamentOf(table).id();
        clerk.catchUp(id);
        return scribe.rule(caller, id, (tournament, draft) -> {
            GameId game = tournament.rounds().table(table).game();
            return Reporting.enter(
                    tournament,
                    table,
                    result.entries().stream().map(NewPlacing::checked).toList(),
                    Scribe.reasonIfGiven(draft, result.reason()),
                    game != null && games.somebodyMoved(game));
        });
    }

    public Tournament withdraw(Caller caller, TableId table, Reason why) {
        TournamentId id = archive.tournamentOf(table).id();
        clerk.catchUp(id);
        return scribe.rule(
                caller,
                id,
                (tournament, draft) -> Reporting.withdraw(tournament, table, Scribe.reason(draft, why.reason())));
    }
}
