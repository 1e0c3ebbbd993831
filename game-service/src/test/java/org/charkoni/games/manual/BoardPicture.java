package org.charkoni.games.manual;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.charkoni.contracts.variant.Board;
import org.charkoni.contracts.variant.Cell;
import org.charkoni.contracts.variant.Seat;

/** Draws a board as SVG, with south's steps numbered. */
final class BoardPicture {
    private static final int SIDE = 32;
    private static final String STYLE = "<style>rect{fill:#fdf8ee;stroke:#6b5b45}.safe{fill:#f2c46d}.own{fill:#bfdcc0}"
            + ".home{fill:#e8a59a}text{font:10px sans-serif;text-anchor:middle;fill:#222}"
            + ".note{font-size:8px;font-weight:bold}</style>";

    private final Board board;
    private final Map<Cell, List<Integer>> southsSteps = new LinkedHashMap<>();

    BoardPicture(Board board) {
        this.board = board;
        for (Seat seat : Seat.values()) {
            board.route(seat).forEach(cell -> southsSteps.putIfAbsent(cell, new ArrayList<>()));
        }
        for (int step = 1; step <= board.home(Seat.SOUTH); step++) {
            southsSteps.get(board.cell(Seat.SOUTH, step)).add(step);
        }
    }

    String svg() {
        IntSummaryStatistics x = southsSteps.keySet().stream().mapToInt(Cell::x).summaryStatistics();
        IntSummaryStatistics y = southsSteps.keySet().stream().mapToInt(Cell::y).summaryStatistics();
        int width = (x.getMax() - x.getMin() + 1) * SIDE + 2;
        int height = (y.getMax() - y.getMin() + 1) * SIDE + 2;
        String head = xml(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='%d %d %1$d %2$d'>",
                width, height, x.getMin() * SIDE - 1, y.getMin() * SIDE - 1);
        return southsSteps.keySet().stream()
                .map(this::square)
                .collect(Collectors.joining("\n", head + "\n" + STYLE + "\n", "\n</svg>\n"));
    }

    private String square(Cell cell) {
        int x = cell.x() * SIDE;
        int y = cell.y() * SIDE;
        String steps = southsSteps.get(cell).stream().map(String::valueOf).collect(Collectors.joining("/"));
        String note = note(cell);
        return xml("<rect x='%d' y='%d' width='%d' height='%3$d'%s/>", x, y, SIDE, shade(cell))
                + (steps.isEmpty() ? "" : xml("<text x='%d' y='%d'>%s</text>", x + SIDE / 2, y + 17, steps))
                + (note.isEmpty() ? "" : xml("<text x='%d' y='%d' class='note'>%s</text>", x + SIDE / 2, y + 28, note));
    }

    private String shade(Cell cell) {
        if (board.routes().values().stream()
                        .anyMatch(route -> route.get(route.size() - 1).equals(cell))
                && board.routes().values().stream()
                        .noneMatch(route -> route.subList(1, route.size() - 1).contains(cell))) {
            return xml(" class='home'");
        }
        if (board.safeForAll(cell)) {
            return xml(" class='safe'");
        }
        return board.marked(cell) ? xml(" class='own'") : "";
    }

    private String note(Cell cell) {
        for (Seat seat : Seat.values()) {
            if (board.route(seat).indexOf(cell) == 0) {
                return seat.name().charAt(0) + "1";
            }
            if (board.reservedFor(seat, cell)) {
                return seat.name().substring(0, 1);
            }
        }
        return "";
    }

    private static String xml(String format, Object... values) {
        return String.format(Locale.ROOT, format.replace('\'', '"'), values);
    }
}
