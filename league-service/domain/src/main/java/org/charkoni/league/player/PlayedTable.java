package org.charkoni.league.player;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.league.Placing;
import org.charkoni.contracts.league.Sitter;
import org.charkoni.league.tournament.Result;
import org.charkoni.league.tournament.Table;
import org.jspecify.annotations.Nullable;

/**
 * One table, in terms of the people who really sat at it rather than the entries that they played for.
 *
 * @param decided whether it has a result
 */
public record PlayedTable(boolean decided, List<Side> sides) {
    /**
     * One person, or two partners.
     *
     * @param place null if the side forfeited, or the table is not decided
     */
    public record Side(
            List<Sitter> sitters,
            @Nullable Integer place,
            @Nullable BigDecimal score) {
        public List<PlayerId> players() {
            return sitters.stream().map(Sitter::player).distinct().toList();
        }

        /** One seat, or both of the side's for somebody who has no partner. */
        public List<Sitter> sittersOf(PlayerId player) {
            return sitters.stream()
                    .filter(sitter -> sitter.player().equals(player))
                    .toList();
        }
    }

    /** With each player under the id that {@code canonical} gives them, as merges require. */
    public static PlayedTable of(Table table, UnaryOperator<PlayerId> canonical) {
        return new PlayedTable(
                table.sheet().result() != null,
                table.plan().sides().stream()
                        .map(entries -> side(table, entries, canonical))
                        .toList());
    }

    /** Whether two sides or more played to a result. Merged players who were later paired together did not. */
    public boolean wasPlayed() {
        List<Side> placed = placed();
        List<PlayerId> players =
                placed.stream().flatMap(side -> side.players().stream()).toList();
        return placed.size() > 1 && players.stream().distinct().count() == players.size();
    }

    /** Null until the table is decided. */
    public @Nullable Verdict verdictFor(Side side) {
        if (side.place() == null) {
            return decided ? Verdict.FORFEITED : null;
        }
        if (placed().size() == 1) {
            return Verdict.WALKOVER;
        }
        if (side.place() > 1) {
            return Verdict.LOST;
        }
        long winners =
                sides.stream().filter(other -> Objects.equals(other.place(), 1)).count();
        return winners == 1 ? Verdict.WON : Verdict.DRAWN;
    }

    private List<Side> placed() {
        return sides.stream().filter(side -> side.place() != null).toList();
    }

    private static Side side(Table table, List<EntryId> entries, UnaryOperator<PlayerId> canonical) {
        List<Sitter> sitters = table.sittersOf(entries).stream()
                .map(sitter -> new Sitter(sitter.seat(), sitter.entry(), canonical.apply(sitter.player())))
                .toList();
        Result result = table.sheet().result();
        List<Placing> placings = result == null ? List.of() : result.placings();
        return placings.stream()
                .filter(placing -> entries.contains(placing.entry()))
                .findFirst()
                .map(placing -> new Side(sitters, placing.place(), placing.score()))
                .orElseGet(() -> new Side(sitters, null, null));
    }
}
