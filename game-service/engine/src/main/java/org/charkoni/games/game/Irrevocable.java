package org.charkoni.games.game;

import java.util.List;
import java.util.stream.Stream;
import org.charkoni.contracts.variant.Seat;
import org.jspecify.annotations.Nullable;

/**
 * The facts of a game that a rewind does not undo.
 *
 * @param withdrawn the sides that the league, and not a ruling, has taken out
 * @param dice null with table dice
 */
public record Irrevocable(
        boolean timeCalled,
        List<List<Seat>> withdrawn,
        @Nullable ServerDice dice) {
    static final Irrevocable NOTHING = new Irrevocable(false, List.of(), null);

    Irrevocable withTimeCalled() {
        return new Irrevocable(true, withdrawn, dice);
    }

    Irrevocable withWithdrawn(List<Seat> side) {
        return new Irrevocable(
                timeCalled,
                Stream.concat(withdrawn.stream(), Stream.of(side)).distinct().toList(),
                dice);
    }

    Irrevocable with(ServerDice next) {
        return new Irrevocable(timeCalled, withdrawn, next);
    }

    Irrevocable afterThrow() {
        return dice == null ? this : with(dice.afterThrow());
    }
}
