package org.charkoni.league.imports;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.contracts.personal.Words;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.league.spreadsheet.Column;
import org.charkoni.league.spreadsheet.Row;
import org.jspecify.annotations.Nullable;

/**
 * Somebody as a row names them.
 *
 * @param column where the name is
 * @param id their id in the club that exported the file
 */
record Mention(
        Row row,
        Column column,
        String name,
        @Nullable String ref,
        @Nullable String id,
        @Nullable String publicName,
        @Nullable String category) {

    /** The person whom the row is about. */
    static Mention of(Row row) {
        Column column = Stream.of(Columns.NAME, Columns.FIRST_NAME, Columns.LAST_NAME)
                .filter(row::has)
                .findFirst()
                .orElseThrow();
        String name = wholeName(row);
        return new Mention(
                row,
                column,
                row.at(column, () -> Words.name("name", name)),
                row.name(Columns.REF),
                row.name(Columns.ID),
                row.name(Columns.PUBLIC_NAME),
                row.name(Columns.CATEGORY));
    }

    /** The one or two people of the row's entry. Where pairs play, one cell may hold both: "Avocet & Roller". */
    static List<Mention> ofEntry(Row row, boolean pairsPlay) {
        Mention first = of(row);
        Column column = row.has(Columns.PARTNER) ? Columns.PARTNER : Columns.SECOND_PLAYER;
        String partner = row.name(column);
        if (partner != null) {
            return List.of(
                    first,
                    new Mention(
                            row,
                            column,
                            partner,
                            row.name(Columns.PARTNER_REF),
                            row.name(Columns.PARTNER_ID),
                            null,
                            first.category));
        }
        return row.has(column) ? List.of(first) : first.split(pairsPlay);
    }

    List<Mention> split(boolean pairsPlay) {
        List<String> names = List.of(name.split(" & ", -1));
        if (!pairsPlay || names.size() != 2 || ref != null || publicName != null) {
            return List.of(this);
        }
        return names.stream()
                .map(one -> new Mention(row, column, one, null, null, null, category))
                .toList();
    }

    private static String wholeName(Row row) {
        String name = row.name(Columns.NAME);
        if (name != null && row.has(Columns.FIRST_NAME) && row.has(Columns.LAST_NAME)) {
            return name;
        }
        // Beside a lone "Surname", a "Name" may be the first name or the whole.
        return Stream.of(Columns.FIRST_NAME, Columns.NAME, Columns.MIDDLE_NAME, Columns.LAST_NAME)
                .flatMap(column -> Stream.ofNullable(row.name(column))
                        .filter(part -> name == null || column.equals(Columns.NAME) || !hasWords(name, part)))
                .collect(Collectors.joining(" "));
    }

    private static boolean hasWords(String name, String part) {
        return name.contains(" ")
                && (" " + name + " ").toLowerCase(Locale.ROOT).contains(" " + part.toLowerCase(Locale.ROOT) + " ");
    }

    Refused fault(String cause) {
        return row.fault(column, cause);
    }
}
