package org.charkoni.league.noticeboard;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.TieBreak;
import org.charkoni.league.noticeboard.Names.PlayerName;
import org.charkoni.league.standings.Exact;
import org.charkoni.league.standings.Row;
import org.charkoni.league.tournament.Entry;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Standings")
public record StandingsView(
        TournamentId tournament,
        String name,
        Tournament.Status status,
        int afterRound,
        Instant updatedAt,

        @Schema(description = "The tie-breaks, in the order in which they apply")
        List<TieBreak> tieBreaks,

        List<RowView> rows) {
    @Schema(name = "StandingsRow")
    public record RowView(
            @Schema(description = "Shared by entries level on everything: 1, 2, 2, 4")
            int rank,

            EntryId entry,
            String name,
            List<PlayerName> players,
            BigDecimal points,

            @Schema(description = "Games played, not byes or forfeits")
            int played,

            int won,
            int drawn,
            int lost,
            int byes,

            @Schema(description = "Tables that this entry forfeited")
            int forfeits,

            @Schema(description = "Tables that all its opponents forfeited")
            int walkovers,

            BigDecimal adjustment,
            BigDecimal scoreFor,
            BigDecimal scoreAgainst,
            boolean withdrawn,

            @Schema(description = "Whether one of its results is waiting for the arbiter")
            boolean provisional,

            Map<TieBreak, BigDecimal> tieBreaks,

            @JsonInclude
            @Schema(
                    nullable = true,
                    description =
                            "What separates it from the next row: `points`, a tie-break or, in a knockout, `bracket`")
            @Nullable
            String decidedBy) {
        static RowView of(Row row, Entry entry, Names names, boolean provisional) {
            Map<TieBreak, BigDecimal> tieBreaks = new LinkedHashMap<>();
            row.tieBreaks().forEach((tieBreak, value) -> tieBreaks.put(tieBreak, Exact.decimal(value)));
            return new RowView(
                    row.rank(),
                    row.entry(),
                    names.of(entry.players()),
                    names.listed(entry.players()),
                    Exact.decimal(row.points()),
                    row.played(),
                    row.won(),
                    row.drawn(),
                    row.lost(),
                    row.byes(),
                    row.forfeits(),
                    row.walkovers(),
                    Exact.decimal(row.adjustment()),
                    Exact.decimal(row.scoreFor()),
                    Exact.decimal(row.scoreAgainst()),
                    entry.withdrawn(),
                    provisional,
                    tieBreaks,
                    row.decidedBy());
        }
    }
}
