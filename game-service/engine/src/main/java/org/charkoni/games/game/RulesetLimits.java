package org.charkoni.games.game;

import java.util.List;
import java.util.Set;
import org.charkoni.contracts.variant.Board;
import org.charkoni.contracts.variant.Family;
import org.charkoni.contracts.variant.Ruleset;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.Setup;
import org.charkoni.contracts.variant.ThrowTable;

/**
 * What the referee assumes of a ruleset. The catalogue makes no other kind, but the audit reads its ruleset from a
 * record, which may be forged.
 */
final class RulesetLimits {
    /** A position packs a step into 13 bits. */
    private static final int MAX_STEPS = (1 << 13) - 1;

    /** A position marks a seat's pieces with the bits of an int. */
    private static final int MAX_PIECES = Integer.SIZE;

    /** Far more than any variant throws. It bounds the work that a forged ruleset can ask for. */
    private static final int MAX_COWRIES = 64;

    /** The server draws a face from one byte. */
    private static final int MAX_FACES = 256;

    private RulesetLimits() {}

    static boolean allow(Ruleset ruleset, Setup position) {
        return allowSeats(ruleset)
                && allowPieces(ruleset, position)
                && allowThrows(ruleset.throwTable())
                && ruleset.seats().stream().allMatch(seat -> allowRoute(ruleset.board(), seat));
    }

    private static boolean allowSeats(Ruleset ruleset) {
        List<Seat> seats = ruleset.seats();
        return Set.copyOf(seats).size() == seats.size()
                && seats.size() >= (ruleset.partnership() ? Seat.values().length : 2);
    }

    private static boolean allowPieces(Ruleset ruleset, Setup position) {
        int pieces = ruleset.options().count("pieces");
        return within(pieces, MAX_PIECES)
                && ruleset.options().numbers("start").size() <= pieces
                && (ruleset.family() == Family.SQUARE || !ruleset.allowsTwins())
                && ruleset.seats().stream()
                        .allMatch(seat -> position.piecesOf(seat).size() == pieces);
    }

    private static boolean allowThrows(ThrowTable table) {
        boolean shaped = table.kind() == ThrowTable.Kind.COWRIES
                ? within(table.count(), MAX_COWRIES) && table.values().size() == table.count() + 1
                : within(table.count(), Turn.MAX_VALUES)
                        && within(table.values().size(), MAX_FACES);
        return shaped && table.values().stream().allMatch(value -> within(value, MAX_STEPS));
    }

    private static boolean allowRoute(Board board, Seat seat) {
        int home = board.home(seat);
        Board.Loop loop = board.loop();
        return home >= 2
                && home <= MAX_STEPS
                && (loop == null
                        || (within(loop.first(), loop.gate()) && loop.gate() <= loop.last() && loop.last() < home));
    }

    private static boolean within(int number, int most) {
        return number >= 1 && number <= most;
    }
}
