package org.charkoni.contracts.variant;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.refusal.Refused;

/** Reads and checks a board that a club has drawn for itself. */
final class OwnBoard {
    /** What the {@code board} option reads in a ruleset that carries such a board. */
    static final String ID = "custom";

    private static final int MAX_STEPS = 400;
    private static final int MAX_MARKS = 4 * MAX_STEPS;
    private static final int MAX_COORDINATE = 1000;

    private OwnBoard() {}

    static Board read(JsonNode drawing, Family family) {
        Board board = parse(drawing);
        if (board.routes().size() < 2) {
            throw refused("needs routes for at least two seats");
        }
        board.routes().forEach((seat, route) -> checkRoute(board, seat, route));
        checkMarks(board);
        for (Seat seat : board.routes().keySet()) {
            if (family == Family.SQUARE && !board.marked(board.cell(seat, 1))) {
                throw refused("must mark step 1 of %s's route, its palace".formatted(seat));
            }
        }
        // The source is free text, which may name a person, and a ruleset is kept for ever.
        return new Board(null, board.routes(), board.safe(), board.safeFor(), board.loop());
    }

    private static Board parse(JsonNode drawing) {
        try {
            return Json.MAPPER.treeToValue(drawing, Board.class);
        } catch (JsonProcessingException e) {
            throw refused(("cannot be read%s. A board has \"routes\" (for each seat, a list of [x, y] cells) and may "
                            + "have \"safe\", \"safeFor\", \"source\" and a \"loop\" with \"first\", \"last\" and \"gate\"")
                    .formatted(where(e)));
        }
    }

    private static String where(JsonProcessingException failure) {
        if (failure instanceof JsonMappingException mapping
                && !mapping.getPath().isEmpty()) {
            return mapping.getPath().stream()
                    .map(at -> at.getFieldName() == null ? String.valueOf(at.getIndex()) : at.getFieldName())
                    .collect(Collectors.joining("/", " at ", ""));
        }
        return "";
    }

    private static void checkRoute(Board board, Seat seat, List<Cell> route) {
        if (route.size() < 2 || route.size() > MAX_STEPS) {
            throw refused("needs 2 to %d steps in a route, and %s's has %d".formatted(MAX_STEPS, seat, route.size()));
        }
        route.forEach(OwnBoard::checkCell);
        Board.Loop loop = board.loop();
        if (loop == null) {
            return;
        }
        if (loop.first() < 1 || loop.first() >= loop.last() || loop.last() >= route.size()) {
            throw refused("needs a loop whose first step comes before its last, both between step 1 and %s's step %d"
                    .formatted(seat, route.size() - 1));
        }
        if (loop.gate() < loop.first() || loop.gate() > loop.last()) {
            throw refused("needs its gate on the loop, between steps %d and %d".formatted(loop.first(), loop.last()));
        }
    }

    private static void checkMarks(Board board) {
        List<Cell> marks = new ArrayList<>(board.safe() == null ? List.of() : board.safe());
        if (board.safeFor() != null) {
            board.safeFor().values().forEach(marks::addAll);
        }
        if (marks.size() > MAX_MARKS) {
            throw refused("may mark at most %d cells".formatted(MAX_MARKS));
        }
        marks.forEach(OwnBoard::checkCell);
    }

    private static void checkCell(Cell cell) {
        if (cell == null || Math.max(Math.abs((long) cell.x()), Math.abs((long) cell.y())) > MAX_COORDINATE) {
            throw refused("needs every cell as [x, y], with neither beyond %d".formatted(MAX_COORDINATE));
        }
    }

    private static Refused refused(String fault) {
        return new BadOption("board", fault).raised();
    }
}
