package org.charkoni.contracts.variant;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A position as people give it. Seats that it leaves out start as usual; in an event it leaves out none.
 *
 * @param pieces the step of each piece
 * @param twins one step for each pair of twins
 * @param captured the seats that have captured
 * @param entered the seats that have used Pachisi's free entry
 */
public record Setup(
        @Nullable Map<Seat, List<Integer>> pieces,
        @Nullable Map<Seat, List<Integer>> twins,
        @Nullable List<Seat> captured,
        @Nullable List<Seat> entered) {
    public static final Setup USUAL = new Setup(null, null, null, null);

    /** This position with every seat written out and its steps ascending. Raises a refusal if it cannot be played. */
    public Setup completedFor(Ruleset ruleset) {
        return new SetupCheck(ruleset, this).completed();
    }

    public List<Integer> piecesOf(Seat seat) {
        return pieces == null ? List.of() : pieces.getOrDefault(seat, List.of());
    }

    public List<Integer> twinsOf(Seat seat) {
        return twins == null ? List.of() : twins.getOrDefault(seat, List.of());
    }

    public boolean hasCaptured(Seat seat) {
        return captured != null && captured.contains(seat);
    }

    public boolean hasEntered(Seat seat) {
        return entered != null && entered.contains(seat);
    }
}
