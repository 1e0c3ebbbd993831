package org.charkoni.games.rules;

import java.util.List;
import java.util.stream.Collectors;

/** Numbers as they are read out at the table. */
public final class Words {
    private Words() {}

    /** "2, 3 and 4". */
    public static String and(List<Integer> values) {
        return listed(values, " and ");
    }

    /** "6, 10 or 25". */
    public static String or(List<Integer> values) {
        return listed(values, " or ");
    }

    private static String listed(List<Integer> values, String beforeLast) {
        String first =
                values.stream().limit(values.size() - 1L).map(String::valueOf).collect(Collectors.joining(", "));
        return (first.isEmpty() ? "" : first + beforeLast) + values.get(values.size() - 1);
    }
}
