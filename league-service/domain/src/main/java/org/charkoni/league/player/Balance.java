package org.charkoni.league.player;

import java.util.Map;

/** Games that were really played, and how they went. */
public record Balance(int won, int drawn, int lost) {
    /** From how often each verdict came. Forfeits and walkovers were not played. */
    public static Balance of(Map<Verdict, Integer> verdicts) {
        return new Balance(
                verdicts.getOrDefault(Verdict.WON, 0),
                verdicts.getOrDefault(Verdict.DRAWN, 0),
                verdicts.getOrDefault(Verdict.LOST, 0));
    }

    public int played() {
        return won + drawn + lost;
    }
}
