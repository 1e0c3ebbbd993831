package org.charkoni.league.imports;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.league.spreadsheet.Column;
import org.charkoni.league.spreadsheet.Row;
import org.charkoni.league.tournament.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a file of results says of one entry.
 *
 * @param table its table's label within the round, or empty if it is at none
 */
record Fact(
        Row row,
        List<Mention> people,
        @Nullable Integer round,
        String table,
        @Nullable Mark mark,
        Figures figures) {
    private static final Pattern SCORELINE = Pattern.compile("(1|0|½|1/2|0[.,]5) ?[-\u2013:] ?(1|0|½|1/2|0[.,]5)");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0*(\\d+)(?:[.,]0+)?");

    /** The numbers of a row. */
    record Figures(
            @Nullable Integer seed,
            @Nullable Integer place,
            @Nullable BigDecimal score,
            @Nullable BigDecimal points) {}

    /** A row is about one entry or, if it names an opponent, about a whole game of two. */
    static List<Fact> of(Row row, boolean pairsPlay) {
        String opponent = row.name(Columns.OPPONENT);
        boolean bye = opponent != null && Column.key(opponent).equals(Mark.BYE.word());
        Mark mark = bye ? Mark.BYE : mark(row);
        Integer round = row.ordinal(Columns.ROUND);
        if (round == null && (mark == null || mark.isInRound())) {
            throw row.fault(Columns.ROUND, "the round's number is missing.");
        }
        List<Mention> people = Mention.ofEntry(row, pairsPlay);
        Integer seed = row.ordinal(Columns.SEED);
        if (mark != null && !mark.isAtTable()) {
            return List.of(
                    new Fact(row, people, round, "", mark, new Figures(seed, null, null, number(row, Columns.POINTS))));
        }
        Figures own = new Figures(seed, row.ordinal(Columns.PLACE), number(row, Columns.SCORE), null);
        if (opponent == null) {
            return List.of(new Fact(row, people, round, table(row), mark, own));
        }
        if (own.place() != null) {
            throw row.fault(Columns.PLACE, "a row with an opponent takes a `result` or two scores, not a place.");
        }
        String table = "row " + row.number();
        Mention other = new Mention(row, Columns.OPPONENT, opponent, row.name(Columns.OPPONENT_REF), null, null, null);
        return List.of(
                new Fact(row, people, round, table, mark, own),
                new Fact(
                        row,
                        other.split(pairsPlay),
                        round,
                        table,
                        mark == null ? null : opposite(mark),
                        new Figures(null, null, number(row, Columns.OPPONENT_SCORE), null)));
    }

    private static String table(Row row) {
        String label = row.name(Columns.TABLE);
        if (label == null) {
            throw row.fault(Columns.TABLE, "the row needs a table, an `opponent`, or a `result` such as bye.");
        }
        Matcher number = WHOLE_NUMBER.matcher(label);
        return number.matches() ? number.group(1) : Spelling.key(label);
    }

    private static @Nullable BigDecimal number(Row row, Column column) {
        BigDecimal number = row.decimal(column);
        return number == null ? null : row.at(column, () -> Numbers.checked(column.name(), number));
    }

    private static @Nullable Mark mark(Row row) {
        String word = row.name(Columns.RESULT);
        if (word == null) {
            return null;
        }
        Matcher scoreline = SCORELINE.matcher(word);
        if (scoreline.matches() && row.has(Columns.OPPONENT)) {
            String both = scoreline.group(1) + "-" + scoreline.group(2);
            if (both.equals("1-0") || both.equals("0-1")) {
                return both.equals("1-0") ? Mark.WON : Mark.LOST;
            }
            if (scoreline.group(1).equals(scoreline.group(2)) && !both.equals("0-0")) {
                return Mark.DREW;
            }
        }
        return Mark.named(word)
                .orElseThrow(() -> row.fault(
                        Columns.RESULT,
                        "\"%s\" is none of: %s."
                                .formatted(
                                        word,
                                        Stream.of(Mark.values()).map(Mark::word).collect(Collectors.joining(", ")))));
    }

    private static Mark opposite(Mark mark) {
        return mark == Mark.WON ? Mark.LOST : mark == Mark.DREW ? Mark.DREW : Mark.WON;
    }

    boolean isInRound() {
        return mark == null || mark.isInRound();
    }

    /** Lays a fault at the entry's name. */
    Refused fault(String cause) {
        return people.get(0).fault(cause);
    }
}
