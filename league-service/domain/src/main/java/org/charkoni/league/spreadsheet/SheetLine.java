package org.charkoni.league.spreadsheet;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.charkoni.contracts.personal.TextChecks;

/**
 * One row of a file.
 *
 * @param number as a spreadsheet shows it, from 1
 * @param cells as they were saved, with their spaces
 */
record SheetLine(int number, List<String> cells) {
    private static final Pattern RULE = Pattern.compile("[-=_*\u2013\u2014\u2500 ]*|```\\w*");
    private static final int SHORTEST_RULE = 3;

    /** A cell that looks empty is empty, though it holds a direction mark or a joiner from pasted text. */
    String cell(int index) {
        String cell = index < cells.size() ? TextChecks.trim(cells.get(index)) : "";
        return cell.codePoints().allMatch(SheetLine::isInvisible) ? "" : cell;
    }

    private static boolean isInvisible(int character) {
        return Character.isSpaceChar(character)
                || UCharacter.hasBinaryProperty(character, UProperty.DEFAULT_IGNORABLE_CODE_POINT);
    }

    IntStream filled() {
        return IntStream.range(0, cells.size()).filter(index -> !cell(index).isEmpty());
    }

    /** Empty, or only a line drawn across the table or a fence around pasted text. */
    boolean isBlank() {
        return filled().mapToObj(this::cell)
                .allMatch(cell ->
                        cell.length() >= SHORTEST_RULE && RULE.matcher(cell).matches());
    }

    /** A, B … Z, AA. */
    static String letters(int index) {
        return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
