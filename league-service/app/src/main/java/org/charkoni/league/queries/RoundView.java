package org.charkoni.league.queries;

import java.time.Instant;
import java.util.List;
import org.charkoni.contracts.league.Bye;
import org.charkoni.league.pairing.Pairing;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Round")
public record RoundView(
        int number,
        List<TableView> tables,
        List<Bye> byes,
        boolean byHand,
        @Nullable Instant startedAt,

        @Schema(description = "When its time runs out") @Nullable
        Instant endsAt,

        @Schema(description = "When time was called") @Nullable
        Instant timeCalledAt,

        @Schema(description = "The meetings that pairing would rather have avoided. Only in the answer to pairing.")
        @Nullable
        List<Pairing.Repeat> repeats) {
    public RoundView reporting(List<Pairing.Repeat> unavoidable) {
        return new RoundView(number, tables, byes, byHand, startedAt, endsAt, timeCalledAt, unavoidable);
    }
}
