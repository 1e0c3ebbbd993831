package org.charkoni.league.player;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.Placing;
import org.charkoni.contracts.league.Sitter;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.contracts.variant.Family;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.league.tournament.Result;
import org.charkoni.league.tournament.Table;
import org.charkoni.league.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/**
 * One table, in terms of the people who really sat at it rather than the entries that they played for.
 *
 * @param decided whether it has a result
 */
public record PlayedTable(
        Occasion occasion,
        int round,
        TableId table,
        @Nullable GameId game,
        boolean decided,
        List<Side> sides) {

    /** The tournament that a table was part of. */
    public record Occasion(TournamentId tournament, String name, Family family) {
        public static Occasion of(Tournament tournament) {
            String variant = tournament.setup().terms().variant();
            return new Occasion(
                    tournament.id(),
                    tournament.setup().name(),
                    Catalogue.standard().variant(variant).family());
        }
    }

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

        public boolean has(PlayerId player) {
            return sitters.stream().anyMatch(sitter -> sitter.player().equals(player));
        }

        private Side by(UnaryOperator<PlayerId> person) {
            return new Side(
                    sitters.stream()
                            .map(sitter -> new Sitter(sitter.seat(), sitter.entry(), person.apply(sitter.player())))
                            .toList(),
                    place,
                    score);
        }
    }

    /** By round and then by table, whenever their results came in. */
    public static List<PlayedTable> in(Tournament tournament) {
        Occasion occasion = Occasion.of(tournament);
        return tournament
                .rounds()
                .allTables()
                .map(table -> new PlayedTable(
                        occasion,
                        table.round(),
                        table.id(),
                        table.game(),
                        table.sheet().result() != null,
                        table.plan().sides().stream()
                                .map(entries -> side(table, entries))
                                .toList()))
                .toList();
    }

    private static Side side(Table table, List<EntryId> entries) {
        List<Sitter> sitters = table.sittersOf(entries);
        Result result = table.sheet().result();
        List<Placing> placings = result == null ? List.of() : result.placings();
        return placings.stream()
                .filter(placing -> entries.contains(placing.entry()))
                .findFirst()
                .map(placing -> new Side(sitters, placing.place(), placing.score()))
                .orElseGet(() -> new Side(sitters, null, null));
    }

    /** The same table with each id replaced, as merges require. */
    public PlayedTable by(UnaryOperator<PlayerId> person) {
        return new PlayedTable(
                occasion,
                round,
                table,
                game,
                decided,
                sides.stream().map(side -> side.by(person)).toList());
    }

    /** The sides that played to a result. */
    public List<Side> placed() {
        return sides.stream().filter(side -> side.place() != null).toList();
    }

    /** Whether two sides or more played to a result. Merged players who were later paired together did not. */
    public boolean wasPlayed() {
        List<Side> placed = placed();
        List<PlayerId> players =
                placed.stream().flatMap(side -> side.players().stream()).toList();
        return placed.size() > 1 && players.stream().distinct().count() == players.size();
    }

    public Optional<Side> sideOf(PlayerId player) {
        return sides.stream().filter(side -> side.has(player)).findFirst();
    }

    public List<Seat> seatsOf(PlayerId player) {
        return sides.stream()
                .flatMap(side -> side.sitters().stream())
                .filter(sitter -> sitter.player().equals(player))
                .map(Sitter::seat)
                .toList();
    }
}
