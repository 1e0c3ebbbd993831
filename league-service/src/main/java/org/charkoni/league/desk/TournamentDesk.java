package org.charkoni.league.desk;

import jakarta.inject.Singleton;
import java.math.BigDecimal;
import org.charkoni.contracts.id.AdjustmentId;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.http.access.Caller;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Adjustment;
import org.charkoni.league.tournament.Organising;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Sets up, adjusts and finishes tournaments. */
@Singleton
public class TournamentDesk {
    /** JavaScript reads whole numbers exactly up to 53 bits. */
    private static final long SEED_MASK = (1L << 53) - 1;

    private final Scribe scribe;
    private final Archive archive;
    private final OutcomeClerk clerk;

    public record NewAdjustment(
            EntryId entry,
            @Schema(examples = "-9") BigDecimal points,
            String reason,

            @Schema(description = "The standings after this round are the first to show it; usually the latest")
            @Nullable
            Integer round) {}

    TournamentDesk(Scribe scribe, Archive archive, OutcomeClerk clerk) {
        this.scribe = scribe;
        this.archive = archive;
        this.clerk = clerk;
    }

    public Tournament create(Caller caller, ClubId club, NewTournament wanted) {
        TournamentId id = new TournamentId(caller.commandId().creates("tournament"));
        long seed = caller.commandId().creates("seed").getLeastSignificantBits() & SEED_MASK;
        scribe.write(caller, archive.club(club).id(), draft -> Organising.create(id, wanted.resolved(seed)));
        return archive.tournament(id);
    }

    public Tournament change(Caller caller, TournamentId id, SetupChange change) {
        return scribe.write(
                caller, id, (tournament, draft) -> Organising.change(tournament, change.appliedTo(tournament.setup())));
    }

    public Adjustment adjust(Caller caller, TournamentId id, NewAdjustment wanted) {
        AdjustmentId adjustment = new AdjustmentId(caller.commandId().creates("adjustment"));
        Tournament adjusted = scribe.rule(
                caller,
                id,
                (tournament, draft) -> Organising.adjust(
                        tournament,
                        adjustment,
                        wanted.entry(),
                        wanted.points(),
                        wanted.round(),
                        Scribe.reason(draft, wanted.reason())));
        return adjusted.adjustments().stream()
                .filter(made -> made.id().equals(adjustment))
                .findFirst()
                .orElseThrow();
    }

    public Tournament finish(Caller caller, TournamentId id) {
        clerk.catchUp(id);
        return scribe.write(caller, id, (tournament, draft) -> Organising.finish(tournament));
    }

    public Tournament reopen(Caller caller, TournamentId id, Reason why) {
        return scribe.write(
                caller, id, (tournament, draft) -> Organising.reopen(tournament, Scribe.reason(draft, why.reason())));
    }
}
