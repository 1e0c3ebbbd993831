package org.charkoni.games.board;

import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.contracts.variant.Board;
import org.charkoni.contracts.variant.Cell;
import org.charkoni.contracts.variant.Ruleset;
import org.charkoni.contracts.variant.Seat;

/** Draws the empty board: its ground and border, the cells, the crosses on marked cells, home and each seat's way in. */
final class BoardBackground {
    private final Ruleset ruleset;
    private final Board board;
    private final BoardLayout layout;
    private final Svg svg;

    BoardBackground(Ruleset ruleset, BoardLayout layout, Svg svg) {
        this.ruleset = ruleset;
        this.board = ruleset.board();
        this.layout = layout;
        this.svg = svg;
    }

    void open(boolean withYards, String attributes) {
        int border = layout.border();
        int width = layout.width(withYards);
        int height = layout.height(withYards);
        svg.add(
                "<svg class='board' viewBox='%d %1$d %d %d' %s>",
                -border, width + 2 * border, height + 2 * border, attributes.replace('\'', '"'));
        svg.add(
                "<rect class='ground' x='%d' y='%1$d' width='%d' height='%d' rx='%d'/>",
                -border, width + 2 * border, height + 2 * border, border);
        svg.add("<path class='hem' d='M%d %1$dh%dv%dh-%2$dz'/>", -border / 2, width + border, height + border);
    }

    void drawCells(Predicate<Cell> marked) {
        for (Cell cell : layout.cells()) {
            if (isHome(cell)) {
                if (!layout.isCross()) {
                    home(layout.of(cell));
                }
            } else {
                cell(cell, marked.test(cell));
            }
        }
        if (layout.isCross()) {
            home(layout.middle());
        }
        ruleset.seats().forEach(this::wayIn);
    }

    /** A stitched line along a seat's route, since a spiral or a track does not show which way it runs. */
    void drawRoute(Seat seat) {
        String points = board.route(seat).stream()
                .map(layout::of)
                .map(spot -> spot.x() + "," + spot.y())
                .collect(Collectors.joining(" "));
        svg.add("<polyline class='thread' points='%s'/>", points);
    }

    private void cell(Cell cell, boolean marked) {
        Spot spot = layout.of(cell);
        List<Seat> users = Stream.of(Seat.values())
                .filter(seat -> marked
                        ? board.reservedFor(seat, cell)
                        : board.route(seat).contains(cell))
                .toList();
        boolean own = users.size() == 1 && (marked || layout.isCross());
        svg.square("cell" + (own ? " own " + users.get(0).keyword() : marked ? " marked" : ""), spot);
        if (marked) {
            svg.add("<path class='cross' d='M%d %dl40 40m0-40l-40 40'/>", spot.left(), spot.top());
            if (own) {
                svg.add(
                        "<text class='owner' x='%d' y='%d'>%s</text>",
                        spot.x(), spot.y() - 13, PieceDrawing.letter(users.get(0)));
            }
        }
    }

    private void home(Spot spot) {
        svg.square("cell home", spot);
        svg.begin("flower", spot, "");
        svg.add("<path d='M0 0Q-8-9 0-17Q8-9 0 0Q9-8 17 0Q9 8 0 0Q8 9 0 17Q-8 9 0 0Q-9 8-17 0Q-9-8 0 0'/>");
        svg.add("<path d='M9 9l5 1l1 5l-5-1zM-9 9l-5 1l-1 5l5-1zM9-9l5-1l1-5l-5 1zM-9-9l-5-1l-1-5l5 1z'/>");
        svg.end();
    }

    /** An arrow on step 1, which points to step 2. */
    private void wayIn(Seat seat) {
        Spot first = layout.of(board.cell(seat, 1));
        Spot second = layout.of(board.cell(seat, 2));
        long angle = Math.round(Math.toDegrees(Math.atan2(second.y() - first.y(), second.x() - first.x())));
        svg.begin("way-in " + seat.keyword(), first, "");
        svg.add("<path transform='rotate(%d)' d='M11-7l8 7l-8 7z'/>", angle);
        svg.end();
    }

    private boolean isHome(Cell cell) {
        Collection<List<Cell>> routes = board.routes().values();
        return routes.stream().anyMatch(route -> route.get(route.size() - 1).equals(cell))
                && routes.stream()
                        .noneMatch(route -> route.subList(0, route.size() - 1).contains(cell));
    }
}
