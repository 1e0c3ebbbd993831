package org.charkoni.league.pairing;

import java.util.OptionalInt;
import java.util.function.Supplier;

/** A format that lasts for as many rounds as the organiser has set. */
record FixedLength(Field field, int rounds, Supplier<Pairing> nextRound) implements Pairer {
    @Override
    public Pairing next() {
        if (field.rounds().size() >= rounds) {
            throw Unpairable.noRoundLeft();
        }
        return nextRound.get();
    }

    @Override
    public OptionalInt plannedRounds() {
        return OptionalInt.of(rounds);
    }
}
