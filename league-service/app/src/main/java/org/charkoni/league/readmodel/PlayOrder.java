package org.charkoni.league.readmodel;

import jakarta.persistence.Embeddable;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.charkoni.league.tournament.Table;
import org.charkoni.league.tournament.Tournament;

/**
 * A table's place in the fixed order of a club's games: by when its tournament was created, then by round and table.
 * Names settle the order of tournaments that one command created, since their ids are random.
 */
@Embeddable
public record PlayOrder(long tournamentVersion, String tournamentName, UUID tournament, int round, int tableNumber) {
    private static final List<String> FIELDS =
            List.of("tournamentVersion", "tournamentName", "tournament", "round", "tableNumber");

    /** More than any name that a command accepts, and less than an index entry holds. */
    private static final int MAX_NAME_LENGTH = 600;

    public static PlayOrder of(Tournament tournament, long createdVersion, Table table) {
        String name = ColumnValues.text(tournament.setup().name());
        return new PlayOrder(
                createdVersion,
                name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)),
                tournament.id().value(),
                table.round(),
                table.number());
    }

    /** For an order by clause, in a query whose entity has this alias. */
    static String sorted(String alias, String direction) {
        return FIELDS.stream()
                .map(field -> "%s.playOrder.%s %s".formatted(alias, field, direction))
                .collect(Collectors.joining(", "));
    }

    /** Keeps the rows whose order compares so to this one. */
    void narrow(WhereClause where, String alias, String comparison) {
        where.and(
                "(%s) %s (?, ?, ?, ?, ?)".formatted(sorted(alias, ""), comparison),
                tournamentVersion,
                tournamentName,
                tournament,
                round,
                tableNumber);
    }
}
