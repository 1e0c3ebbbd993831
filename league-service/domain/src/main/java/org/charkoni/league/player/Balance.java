package org.charkoni.league.player;

import java.util.Collections;
import java.util.List;

/** Games that were really played, and how they went. */
public record Balance(int won, int drawn, int lost) {

    static Balance of(List<Verdict> verdicts) {
        return new Balance(
                Collections.frequency(verdicts, Verdict.WON),
                Collections.frequency(verdicts, Verdict.DRAWN),
                Collections.frequency(verdicts, Verdict.LOST));
    }

    public int played() {
        return won + drawn + lost;
    }
}
