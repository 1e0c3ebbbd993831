package org.charkoni.league.pairing;

import java.util.List;

/** Everybody meets everybody as evenly as so many rounds allow. */
final class Rotation {
    private Rotation() {}

    static Pairing next(Field field, int rounds) {
        History history = History.asScheduled(field);
        List<int[]> tables = field.seating().headToHead()
                ? new RoundRobin(history, Pairings.MAX_ROUNDS).tables()
                : Timetable.ofRounds(history, rounds).nextRound();
        return new RoundSheet(history, tables).pairing(field.seating().partnered() ? 2 : 1, 1);
    }
}
