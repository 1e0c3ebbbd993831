package org.charkoni.league.season;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The name that a season passes on to the season after it. */
final class SeasonNames {
    /** The last number, or the last two where they make a span of years. */
    private static final Pattern LAST_NUMBERS = Pattern.compile("\\d+(?:[-/–]\\d+)?(?=\\D*$)");

    private static final Pattern NUMBER = Pattern.compile("\\d+");

    /** Such as 1998/99, after which the short year starts again from 00. */
    private static final Pattern END_OF_A_CENTURY = Pattern.compile("(\\d\\d)98([-/–])99");

    private SeasonNames() {}

    /** "League 2026/27" is followed by "League 2027/28", and "League" by "League 2". */
    static String after(String name) {
        Matcher last = LAST_NUMBERS.matcher(name);
        return last.find() ? last.replaceFirst(span -> countedOn(span.group())) : name + " 2";
    }

    private static String countedOn(String span) {
        Matcher years = END_OF_A_CENTURY.matcher(span);
        return years.matches()
                ? years.group(1) + "99" + years.group(2) + "00"
                : NUMBER.matcher(span).replaceAll(number -> plusOne(number.group()));
    }

    private static String plusOne(String digits) {
        String next = new BigInteger(digits).add(BigInteger.ONE).toString();
        return "0".repeat(Math.max(0, digits.length() - next.length())) + next;
    }
}
