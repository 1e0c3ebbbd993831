package org.charkoni.league.exports;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.Sitter;
import org.charkoni.league.club.Club;
import org.charkoni.league.imports.Person;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.ClubBoard;
import org.charkoni.league.noticeboard.NameBook;
import org.charkoni.league.noticeboard.Names;
import org.charkoni.league.noticeboard.StandingsView;
import org.charkoni.league.noticeboard.StandingsView.RowView;
import org.charkoni.league.spreadsheet.Printout;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Adjustment;
import org.charkoni.league.tournament.PublishedRound;
import org.charkoni.league.tournament.Rounds;
import org.charkoni.league.tournament.Table;
import org.charkoni.league.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** Lays a tournament out in rows and columns. */
@Singleton
public class Printer {
    private static final List<String> STANDINGS = List.of(
            "rank",
            "name",
            "points",
            "played",
            "won",
            "drawn",
            "lost",
            "byes",
            "forfeits",
            "walkovers",
            "adjustment",
            "scoreFor",
            "scoreAgainst");

    private final Archive archive;
    private final NameBook book;
    private final ClubBoard clubs;

    Printer(Archive archive, NameBook book, ClubBoard clubs) {
        this.archive = archive;
        this.book = book;
        this.clubs = clubs;
    }

    /** The headings are the names of the JSON fields, with a column for each tie-break. */
    public Printout standings(StandingsView standings) {
        List<String> headings = new ArrayList<>(STANDINGS);
        standings.tieBreaks().forEach(tieBreak -> headings.add(tieBreak.keyword()));
        headings.addAll(List.of("decidedBy", "withdrawn", "provisional", "entry"));
        Printout printout = new Printout("standings", headings);
        for (RowView row : standings.rows()) {
            List<Object> figures = List.of(
                    row.rank(),
                    row.name(),
                    row.points(),
                    row.played(),
                    row.won(),
                    row.drawn(),
                    row.lost(),
                    row.byes(),
                    row.forfeits(),
                    row.walkovers(),
                    row.adjustment(),
                    row.scoreFor(),
                    row.scoreAgainst());
            Map<String, @Nullable Object> cells = new HashMap<>();
            figures.forEach(figure -> cells.put(STANDINGS.get(cells.size()), figure));
            row.tieBreaks().forEach((tieBreak, value) -> cells.put(tieBreak.keyword(), value));
            cells.put("decidedBy", row.decidedBy());
            cells.put("withdrawn", row.withdrawn());
            cells.put("provisional", row.provisional());
            cells.put("entry", row.entry());
            printout.add(cells);
        }
        return printout;
    }

    /** A row for each table, with who has which seat, and one for each bye. Without a round, every round. */
    public Printout pairings(TournamentId id, @Nullable Integer round, Audience audience) {
        Tournament tournament = archive.tournament(id);
        Rounds rounds = tournament.rounds();
        Stream<PlayerId> players = Stream.concat(
                members(tournament),
                rounds.allTables()
                        .flatMap(table -> table.plan().sitters().stream())
                        .map(Sitter::player));
        Names names = book.names(tournament.club(), players, audience);
        Printout printout =
                new Printout("pairings", List.of("round", "table", "south", "east", "north", "west", "bye", "kind"));
        for (PublishedRound each : round == null ? rounds.published() : List.of(rounds.get(round))) {
            for (Table table : rounds.tablesOf(each)) {
                Map<String, Object> cells = new HashMap<>(Map.of("round", each.number(), "table", table.number()));
                table.plan().sitters().forEach(sitter -> cells.put(sitter.seat().keyword(), names.of(sitter.player())));
                printout.add(cells);
            }
            each.byes()
                    .forEach(bye -> printout.add(Map.of(
                            "round",
                            each.number(),
                            "bye",
                            names.of(tournament.entries().get(bye.entry()).players()),
                            "kind",
                            bye.kind().keyword())));
        }
        return printout;
    }

    /** In the form that the import of results reads. Refs and reasons are for the club's eyes only. */
    public Printout results(TournamentId id, Audience audience) {
        Tournament tournament = archive.tournament(id);
        Names names = book.names(tournament.club(), members(tournament), audience);
        Club club = archive.club(tournament.club());
        Map<PlayerId, String> refs = new HashMap<>();
        Stream<@Nullable TextId> reasons = Stream.empty();
        if (audience.seesFullNames(tournament.club())) {
            clubs.roster(club).stream()
                    .filter(player -> player.ref() != null)
                    .forEach(player -> refs.put(player.id(), player.ref()));
            reasons = tournament.adjustments().stream().map(Adjustment::reason);
        }
        return ResultSheet.of(
                tournament,
                player -> new Person(
                        club.canonical(player), names.of(player), refs.get(club.canonical(player)), null, null),
                book.words(reasons));
    }

    private static Stream<PlayerId> members(Tournament tournament) {
        return tournament.entries().byId().values().stream().flatMap(entry -> entry.players().stream());
    }
}
