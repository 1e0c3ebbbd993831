package org.charkoni.games.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.charkoni.contracts.game.GameEvent.Awaited.Due;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.games.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * The turn in progress.
 *
 * @param values this go's unspent values, in the order thrown
 * @param earned whether this go has earned another
 * @param earnedByGraces how many goes graces have earned in this turn
 * @param run the turn's latest throw, if it has had one
 */
public record Turn(
        Seat seat,
        Due due,
        List<Integer> values,
        boolean earned,
        int earnedByGraces,
        @Nullable Run run) {

    /** A throw that has come so many times running, and where the pieces stood before the first of them. */
    public record Run(List<Integer> values, int times, Position before) {}

    /** Far more than any go has. Listing moves takes time exponential in it, so a damaged record must not pass it. */
    static final int MAX_VALUES = 6;

    static Turn of(Seat seat) {
        return new Turn(seat, Due.THROW, List.of(), false, 0, null);
    }

    public boolean canThrow() {
        return due == Due.THROW || canStand();
    }

    public boolean canStand() {
        return due == Due.THROW_OR_STAND;
    }

    public boolean canMove() {
        return due == Due.MOVE || canPass();
    }

    public boolean canPass() {
        return due == Due.MOVE_OR_PASS;
    }

    Turn nextGo() {
        return new Turn(seat, Due.THROW, List.of(), false, earnedByGraces, run);
    }

    Turn awaiting(Seat next, Due action) {
        return new Turn(next, action, values, earned, earnedByGraces, run);
    }

    Turn afterThrow(List<Integer> thrown, Position position) {
        if (values.size() + thrown.size() > MAX_VALUES) {
            throw new IllegalArgumentException(seat + " has too many values");
        }
        List<Integer> all = thrown;
        if (!values.isEmpty()) {
            List<Integer> joined = new ArrayList<>(values);
            joined.addAll(thrown);
            all = Collections.unmodifiableList(joined);
        }
        Run next = run != null && run.values().equals(thrown)
                ? new Run(thrown, run.times() + 1, run.before())
                : new Run(thrown, 1, position);
        return new Turn(seat, due, all, earned, earnedByGraces, next);
    }

    Turn without(List<Integer> gone) {
        List<Integer> left = new ArrayList<>(values);
        for (Integer value : gone) {
            if (!left.remove(value)) {
                throw new IllegalArgumentException("%s has no %d to spend".formatted(seat, value));
            }
        }
        return new Turn(seat, due, Collections.unmodifiableList(left), earned, earnedByGraces, run);
    }

    Turn earning(boolean byGrace) {
        return new Turn(seat, due, values, true, earnedByGraces + (byGrace ? 1 : 0), run);
    }

    /** Bad luck must not bring back pieces that have left the board. */
    Turn forgetting(List<Seat> side) {
        Run kept = run == null
                ? null
                : new Run(run.values(), run.times(), run.before().without(side));
        return new Turn(seat, due, values, earned, earnedByGraces, kept);
    }
}
