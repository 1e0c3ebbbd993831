package org.charkoni.league.pairing;

import java.util.List;
import java.util.OptionalInt;

/** Everybody meets everybody as evenly as so many rounds allow. */
final class Rotation implements Pairer {
    private final Field field;
    private final int rounds;

    Rotation(Field field, int rounds) {
        this.field = field;
        this.rounds = rounds;
    }

    @Override
    public Pairing next() {
        if (field.rounds().size() >= rounds) {
            throw Unpairable.noRoundLeft();
        }
        History history = History.asScheduled(field);
        List<int[]> tables = field.seating().headToHead()
                ? new RoundRobin(history, Pairings.MAX_ROUNDS).tables()
                : Timetable.ofRounds(history, rounds).nextRound();
        return new RoundSheet(history, tables).pairing(field.seating().partnered() ? 2 : 1, 1);
    }

    @Override
    public OptionalInt plannedRounds() {
        return OptionalInt.of(rounds);
    }
}
