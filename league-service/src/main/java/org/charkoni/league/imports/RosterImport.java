package org.charkoni.league.imports;

import java.util.List;
import org.charkoni.league.spreadsheet.Faults;
import org.charkoni.league.spreadsheet.Form;
import org.charkoni.league.spreadsheet.Grid;

/** Adds the people of a file who are not on the roster yet, and brings the details of the others up to date. */
public final class RosterImport {
    public static final Form FORM = Columns.form();

    private RosterImport() {}

    public static Plan plan(Grid grid, Occasion occasion) {
        RollCall roll = new RollCall(occasion, RollCall.Use.ROSTER, Faults.mapEach(grid.rows(), Mention::of));
        return new Plan(List.copyOf(roll.events()), roll.report(grid, null));
    }
}
