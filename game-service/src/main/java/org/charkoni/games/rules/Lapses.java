package org.charkoni.games.rules;

import org.charkoni.contracts.game.GameEvent.Captured;
import org.charkoni.contracts.variant.Seat;

/**
 * Looks ahead through a go for {@code mustUseAll}. A go has at most three values, so the search is three moves deep,
 * and it stops at the first play that spends them all.
 */
record Lapses(Rules rules, Seat seat) {

    /** What the best play from here lets lapse. */
    Hand fewest(Position position, Hand hand) {
        if (rules.sideIsHome(position, seat)) {
            return Hand.EMPTY;
        }
        Hand[] fewest = {hand};
        rules.anyMove(position, seat, hand, move -> {
            Hand lapsed = after(position, move);
            if (lapsed.size() < fewest[0].size()) {
                fewest[0] = lapsed;
            }
            return lapsed.size() == 0;
        });
        return fewest[0];
    }

    /** What the best way of going on from a move lets lapse. */
    Hand after(Position position, Move move) {
        Hand rest = move.share().rest();
        if (rest.size() == 0) {
            return Hand.EMPTY;
        }
        Position next = position.afterMove(move.owner(), move.parts(), move.manner());
        for (Captured capture : rules.captures(position, move)) {
            next = next.afterCapture(capture);
        }
        return fewest(next, rest);
    }
}
