package org.charkoni.games.game;

import java.util.List;
import org.charkoni.contracts.game.Part;
import org.charkoni.contracts.variant.Seat;
import org.jspecify.annotations.Nullable;

/** What a seat can do: on its own turn, except for adding a seed. */
public sealed interface Action {
    /** Cowries show so many mouths up, and dice show faces. With server dice, neither is given. */
    record Throw(@Nullable Integer mouthsUp, @Nullable List<Integer> faces) implements Action {}

    /** The values and the parts may be in any order. */
    record Move(List<Integer> using, List<Part> parts) implements Action {}

    /** Declines a throw. */
    record Stand() implements Action {}

    /** Declines a move. */
    record Pass() implements Action {}

    /** Mixes the seat's own hex digits into the server's throws, before the first of them. */
    record AddSeed(Seat seat, String seed) implements Action {}
}
