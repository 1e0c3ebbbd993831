package org.charkoni.league.spreadsheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Rows that can be read from the top again and again: a workbook's sheet, or a text cut at one separator. */
interface Sheet {
    /** How far down a header is looked for, in rows that hold something. */
    int TOP = 50;

    /** Gives each row that holds something to the reader, until that returns false. */
    void read(Predicate<SheetLine> reader);

    /** The mark that, before exactly three digits, is a decimal mark here and not a thousands separator. */
    char decimalMark();

    /** Whether cells are told apart by a separator, so that a stray one shifts the rest of its row. */
    boolean isText();

    default List<SheetLine> top() {
        List<SheetLine> top = new ArrayList<>();
        read(line -> top.add(line) && top.size() < TOP);
        return top;
    }
}
