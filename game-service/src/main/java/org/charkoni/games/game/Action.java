package org.charkoni.games.game;

import java.util.List;
import org.charkoni.contracts.game.Part;
import org.jspecify.annotations.Nullable;

/** What the seat whose turn it is can do. */
public sealed interface Action {
    /** Cowries show so many mouths up, and dice show faces. */
    record Throw(@Nullable Integer mouthsUp, @Nullable List<Integer> faces) implements Action {}

    /** The values and the parts may be in any order. */
    record Move(List<Integer> using, List<Part> parts) implements Action {}

    /** Declines a throw. */
    record Stand() implements Action {}

    /** Declines a move. */
    record Pass() implements Action {}
}
