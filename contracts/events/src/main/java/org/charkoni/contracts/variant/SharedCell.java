package org.charkoni.contracts.variant;

import java.util.List;
import java.util.function.Predicate;

/** Whether a family's landing rules can ever leave these two or more pieces together on a cell. */
record SharedCell(Ruleset rules, Cell cell, List<Piece> pieces) {
    record Piece(Seat seat, int step, boolean twin) {}

    boolean allowed() {
        boolean friends = sidesWith(piece -> true) == 1;
        boolean marked = rules.marked(cell);
        Options options = rules.options();
        return switch (rules.family()) {
            case PACHISI -> options.flag("stacking") && (friends || !marked);
            case CHAUPAR -> friends;
            case SQUARE ->
                marked
                        ? noneWouldHaveCaptured()
                        : friends && pieces.size() == 2 && (pieces.get(0).twin() || options.flag("friendsShare"));
            case PANCHA -> marked && options.flag("sharedSafeSquares");
            case LUDO -> true;
        };
    }

    /** Of the pieces that a marked cell does not protect, only single ones can join the twins of a foe. */
    private boolean noneWouldHaveCaptured() {
        return sidesWith(piece -> exposed(piece) && piece.twin()) <= 1
                && sidesWith(piece -> exposed(piece) && !piece.twin() && !sentBack(piece)) <= 1;
    }

    private boolean exposed(Piece piece) {
        return !rules.safe(cell, piece.seat());
    }

    private boolean sentBack(Piece piece) {
        return piece.step() == 1 && rules.options().is("capturedTo", "palace");
    }

    private long sidesWith(Predicate<Piece> test) {
        return pieces.stream()
                .filter(test)
                .map(piece -> rules.side(piece.seat()))
                .distinct()
                .count();
    }
}
