package org.charkoni.league.exports;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.league.Placing;
import org.charkoni.league.imports.Columns;
import org.charkoni.league.imports.Mark;
import org.charkoni.league.imports.Person;
import org.charkoni.league.spreadsheet.Column;
import org.charkoni.league.spreadsheet.Printout;
import org.charkoni.league.tournament.Entry;
import org.charkoni.league.tournament.PublishedRound;
import org.charkoni.league.tournament.Result;
import org.charkoni.league.tournament.Rounds;
import org.charkoni.league.tournament.Table;
import org.charkoni.league.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** All that a tournament's standings follow from: a row for each entry in each round, then adjustments and withdrawals. */
public final class ResultSheet {
    private static final List<Column> COLUMNS = List.of(
            Columns.ROUND,
            Columns.TABLE,
            Columns.SIDE,
            Columns.NAME,
            Columns.PARTNER,
            Columns.PLACE,
            Columns.SCORE,
            Columns.RESULT,
            Columns.POINTS,
            Columns.REASON,
            Columns.SEED,
            Columns.REF,
            Columns.PARTNER_REF,
            Columns.ID,
            Columns.PARTNER_ID);

    private final Printout printout =
            new Printout("results", COLUMNS.stream().map(Column::name).toList());
    private final Tournament tournament;
    private final Function<PlayerId, Person> people;
    private final Map<EntryId, Integer> seeds = new HashMap<>();
    private final Set<EntryId> listed = new HashSet<>();

    private ResultSheet(Tournament tournament, Function<PlayerId, Person> people) {
        this.tournament = tournament;
        this.people = people;
        tournament.entries().seeding().forEach(entry -> seeds.put(entry, seeds.size() + 1));
    }

    public static Printout of(
            Tournament tournament,
            Function<PlayerId, Person> people,
            Function<@Nullable TextId, @Nullable String> reasons) {
        ResultSheet sheet = new ResultSheet(tournament, people);
        Rounds rounds = tournament.rounds();
        for (PublishedRound round : rounds.published()) {
            rounds.tablesOf(round).forEach(sheet::table);
            round.byes()
                    .forEach(bye -> sheet.row(bye.entry(), Mark.of(bye.kind()))
                            .with(Columns.ROUND, round.number())
                            .with(Columns.POINTS, bye.points())
                            .print());
        }
        tournament
                .adjustments()
                .forEach(made -> sheet.row(made.entry(), Mark.ADJUSTMENT)
                        .with(Columns.ROUND, Math.min(made.round(), rounds.count()))
                        .with(Columns.POINTS, made.points())
                        .with(Columns.REASON, reasons.apply(made.reason()))
                        .print());
        for (Entry entry : tournament.entries().seeded()) {
            if (entry.withdrawn() || !sheet.listed.contains(entry.id())) {
                sheet.row(entry.id(), entry.withdrawn() ? Mark.WITHDRAWN : Mark.ENTERED)
                        .print();
            }
        }
        return sheet.printout;
    }

    private void table(Table table) {
        Result result = table.sheet().result();
        List<List<EntryId>> sides = table.plan().sides();
        for (int side = 0; side < sides.size(); side++) {
            for (EntryId entry : sides.get(side)) {
                Optional<Placing> placing = Stream.ofNullable(result)
                        .flatMap(known -> known.placings().stream())
                        .filter(one -> one.entry().equals(entry))
                        .findFirst();
                boolean forfeited = placing.map(Placing::forfeited)
                        .orElse(table.sheet().forfeited().contains(entry));
                row(entry, forfeited ? Mark.FORFEIT : null)
                        .with(Columns.ROUND, table.round())
                        .with(Columns.TABLE, table.number())
                        .with(Columns.SIDE, side + 1)
                        .with(Columns.PLACE, placing.map(Placing::place).orElse(null))
                        .with(Columns.SCORE, placing.map(Placing::score).orElse(null))
                        .print();
            }
        }
    }

    private Cells row(EntryId entry, @Nullable Mark mark) {
        listed.add(entry);
        List<PlayerId> players = tournament.entries().get(entry).players();
        Cells cells = new Cells()
                .with(Columns.RESULT, mark == null ? null : mark.word())
                .with(Columns.SEED, seeds.get(entry));
        cells.naming(players.get(0), Columns.NAME, Columns.REF, Columns.ID);
        if (players.size() > 1) {
            cells.naming(players.get(1), Columns.PARTNER, Columns.PARTNER_REF, Columns.PARTNER_ID);
        }
        return cells;
    }

    /** A row in the making. */
    private final class Cells {
        private final Map<String, @Nullable Object> byHeading = new HashMap<>();

        Cells with(Column column, @Nullable Object value) {
            byHeading.put(column.name(), value);
            return this;
        }

        void naming(PlayerId player, Column name, Column ref, Column id) {
            Person person = people.apply(player);
            with(name, person.name()).with(ref, person.ref()).with(id, person.id());
        }

        void print() {
            printout.add(byHeading);
        }
    }
}
