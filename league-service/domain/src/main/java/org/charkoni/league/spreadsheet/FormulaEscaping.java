package org.charkoni.league.spreadsheet;

import java.util.regex.Pattern;

/** CSV has no types, so text that a spreadsheet would run as a formula goes behind an apostrophe. */
final class FormulaEscaping {
    /** Text that has apostrophes there already gets one more, so that taking one off always gives it back. */
    private static final Pattern RUNS = Pattern.compile("'*+[-=+@\t\r\uFF1D\uFF0B\uFF0D\uFF20]");

    private FormulaEscaping() {}

    static String escape(String text) {
        return RUNS.matcher(text).lookingAt() ? "'" + text : text;
    }

    static String unescape(String text) {
        return text.startsWith("'") && RUNS.matcher(text).lookingAt() ? text.substring(1) : text;
    }
}
