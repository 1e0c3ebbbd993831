package org.charkoni.contracts.variant;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;

/** A square of a board, written {@code [x, y]}. Columns count from the west and rows from the north. */
public record Cell(int x, int y) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Cell fromPair(List<Integer> pair) {
        if (pair.size() != 2) {
            throw new IllegalArgumentException("A cell is [x, y].");
        }
        return new Cell(pair.get(0), pair.get(1));
    }

    @JsonValue
    List<Integer> pair() {
        return List.of(x, y);
    }
}
