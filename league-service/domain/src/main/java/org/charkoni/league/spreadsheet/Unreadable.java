package org.charkoni.league.spreadsheet;

import static org.charkoni.contracts.refusal.Refusal.Kind.AGAINST_THE_RULES;
import static org.charkoni.contracts.refusal.Refusal.Kind.TOO_LARGE;

import org.charkoni.contracts.refusal.Refused;

/** The refusals of a file as a whole. */
final class Unreadable {
    private Unreadable() {}

    static Refused because(String detail) {
        return AGAINST_THE_RULES.because("unreadable-file", detail).raised();
    }

    static Refused empty() {
        return because("The file is empty.");
    }

    static Refused otherFormat() {
        return because("This is neither a CSV nor an XLSX file. Save the table as one of those.");
    }

    static Refused tooLarge(String detail) {
        return TOO_LARGE.because("too-large", detail).raised();
    }

    static Refused atRow(int row, String cause) {
        return RowErrors.refusal("Row " + row + ": " + cause);
    }
}
