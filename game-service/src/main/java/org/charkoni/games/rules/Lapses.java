package org.charkoni.games.rules;

import java.util.ArrayList;
import java.util.List;
import org.charkoni.contracts.game.GameEvent.Captured;
import org.charkoni.contracts.variant.Seat;

/**
 * Looks ahead through a go for {@code mustUseAll}. A go has at most three values, so the search is three moves deep,
 * and it stops at the first play that spends them all.
 */
record Lapses(Rules rules, Seat seat) {

    /** Of all the moves that can be made, those after which the fewest values need lapse. */
    List<Move> thriftiest(Position position, List<Move> moves) {
        List<Move> thriftiest = new ArrayList<>(moves.size());
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            int lapsed = plainlyWastesNothing(position, move, moves)
                    ? 0
                    : after(position, move).size();
            if (lapsed < fewest) {
                fewest = lapsed;
                thriftiest.clear();
            }
            if (lapsed == fewest) {
                thriftiest.add(move);
            }
        }
        return thriftiest;
    }

    /**
     * Spares most searches. A move to an empty cell changes nothing for a single piece on another step that can spend
     * the rest on its way to another empty cell.
     */
    private boolean plainlyWastesNothing(Position position, Move move, List<Move> moves) {
        Hand rest = move.share().rest();
        if (rest.size() == 0) {
            return true;
        }
        int cell = rules.landingCell(move);
        if (!position.isVacant(cell)) {
            return false;
        }
        for (int i = 0; i < moves.size(); i++) {
            Move other = moves.get(i);
            if (other.share().uses(rest)
                    && other.pieces() == 1
                    && other.from() != move.from()
                    && rules.landingCell(other) != cell
                    && position.isVacant(rules.landingCell(other))) {
                return true;
            }
        }
        return false;
    }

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
