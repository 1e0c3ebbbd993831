package org.charkoni.games.rules;

import java.util.List;
import org.charkoni.contracts.game.GameEvent.Captured;
import org.charkoni.contracts.game.GameEvent.Moved.Manner;
import org.charkoni.contracts.variant.Seat;
import org.jspecify.annotations.Nullable;

/**
 * Looks ahead through a go for {@code mustUseAll}. A go has at most three values, so the search is three moves deep,
 * and it stops at the first play that spends them all.
 */
record MustUseAllSearch(Rules rules, Seat seat) {

    /** Of all the moves that can be made with the hand, keeps those after which the fewest values need lapse. */
    void keepLeastWasteful(Position position, Hand hand, List<Move> moves) {
        // Moves are listed piece by piece, so if two steps can spend a share, its first and last moves are from two.
        @Nullable Move[] first = new Move[hand.choices()];
        @Nullable Move[] last = new Move[hand.choices()];
        for (int i = 0; i < moves.size(); i++) {
            last[moves.get(i).share().number()] = moves.get(i);
            Move fromTheEnd = moves.get(moves.size() - 1 - i);
            first[fromTheEnd.share().number()] = fromTheEnd;
        }
        int kept = 0;
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            int rest = move.share().restNumber();
            int lapsed = leavesOpen(position, move, last[rest]) || leavesOpen(position, move, first[rest])
                    ? 0
                    : after(position, move).size();
            if (lapsed < fewest) {
                fewest = lapsed;
                kept = 0;
            }
            if (lapsed == fewest) {
                moves.set(kept++, move);
            }
        }
        if (kept < moves.size()) {
            moves.subList(kept, moves.size()).clear();
        }
    }

    /**
     * Spares most searches. A move cannot spoil another that leaves a different step for a different cell, except by a
     * capture that opens the gate, and so changes the other's way.
     */
    private boolean leavesOpen(Position position, Move move, @Nullable Move other) {
        if (other == null || other.from() == move.from()) {
            return false;
        }
        int cell = rules.landingCell(move);
        return (cell == Track.NO_CELL || cell != rules.landingCell(other))
                && (rules.gateOpen(position, move.owner()) || !rules.mayMeetFoes(position, move));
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
        if (leavesNoPieceToMove(position, move)) {
            return rest;
        }
        Position next = position.afterMove(move.owner(), move.parts(), move.manner());
        List<Captured> captures = rules.captures(position, move);
        for (int i = 0; i < captures.size(); i++) {
            next = next.afterCapture(captures.get(i));
        }
        return fewest(next, rest);
    }

    /** Spares the search when a seat's only pieces in play have had their one move of the go, and are not home. */
    private boolean leavesNoPieceToMove(Position position, Move move) {
        boolean waitingOnesCount = rules.mayEnterWith(move.share().rest());
        return !rules.stopovers
                && move.manner() != Manner.ENTRY
                && rules.landingCell(move) != Track.NO_CELL
                && position.yetToMove(move.owner(), waitingOnesCount) == move.pieces();
    }
}
