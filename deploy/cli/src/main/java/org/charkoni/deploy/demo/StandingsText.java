package org.charkoni.deploy.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** Lays out a standings answer for a terminal. */
final class StandingsText {
    private StandingsText() {}

    static List<String> lines(JsonNode standings) {
        JsonNode rows = standings.path("rows");
        int width = rows.valueStream()
                .mapToInt(row -> row.path("name").asText().length())
                .reduce("Pair".length(), Math::max);
        String layout = "%4s  %-" + width + "s  %6s  %3s  %4s  %6s  %s";
        List<String> lines = new ArrayList<>();
        lines.add(standings.path("name").asText());
        lines.add(layout.formatted("Rank", "Pair", "Played", "Won", "Lost", "Points", "Ahead on"));
        for (JsonNode row : rows) {
            Object[] cells = List.of("rank", "name", "played", "won", "lost", "points", "decidedBy").stream()
                    .map(field -> row.path(field).asText(""))
                    .toArray();
            lines.add(layout.formatted(cells).stripTrailing());
        }
        return lines;
    }
}
