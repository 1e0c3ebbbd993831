package org.charkoni.league.imports;

import java.util.List;
import org.charkoni.league.spreadsheet.Faults;
import org.charkoni.league.spreadsheet.Form;
import org.charkoni.league.spreadsheet.Grid;
import org.charkoni.league.tournament.Layout;
import org.charkoni.league.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** Enters the people and pairs of a file, in its order. Those who are new to the club join the roster too. */
public final class EntryImport {
    public static final Form FORM =
            Columns.form(Columns.PARTNER, Columns.SECOND_PLAYER, Columns.PARTNER_REF, Columns.PARTNER_ID, Columns.SEED);

    private EntryImport() {}

    public static Plan plan(Grid grid, Tournament tournament, Occasion occasion) {
        record Wanted(List<Mention> people, @Nullable Integer seed) {}
        boolean pairsPlay = Layout.of(tournament).takesPairs();
        List<Wanted> list = Faults.mapEach(
                grid.rows(), row -> new Wanted(Mention.ofEntry(row, pairsPlay), row.ordinal(Columns.SEED)));
        RollCall roll = new RollCall(
                occasion,
                RollCall.Use.ENTRIES,
                list.stream().flatMap(wanted -> wanted.people().stream()).toList());
        Rehearsal rehearsal = new Rehearsal(tournament, roll, occasion);
        if (!roll.hasQuestions()) {
            Faults.inEach(list, wanted -> rehearsal.enter(wanted.people(), wanted.seed()));
        }
        return rehearsal.plan(grid);
    }
}
