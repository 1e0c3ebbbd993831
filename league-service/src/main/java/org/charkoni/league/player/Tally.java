package org.charkoni.league.player;

import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.GameEvent.Captured;
import org.charkoni.contracts.game.GameEvent.Threw;
import org.charkoni.contracts.variant.Seat;

/**
 * What a seat did in a game, or a player in many.
 *
 * @param captures in pieces, so that twins are two
 */
public record Tally(int throwsMade, int captures, int piecesLost) {
    public static final Tally NONE = new Tally(0, 0, 0);

    /** What one event adds to a seat's tally. */
    public static Tally of(GameEvent event, Seat seat) {
        if (event instanceof Threw threw && threw.seat() == seat) {
            return new Tally(1, 0, 0);
        }
        if (event instanceof Captured captured) {
            int pieces = captured.pieces();
            return new Tally(0, captured.by() == seat ? pieces : 0, captured.owner() == seat ? pieces : 0);
        }
        return NONE;
    }

    public Tally plus(Tally more) {
        return new Tally(throwsMade + more.throwsMade, captures + more.captures, piecesLost + more.piecesLost);
    }
}
