package org.charkoni.league.tournament;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.charkoni.contracts.json.Keyword;
import org.charkoni.contracts.league.Placing;

/** How a table ended, and how we know. */
public record Result(List<Placing> placings, Source source) {
    /** Where a result comes from. Only a game's is backed by a replay. */
    public enum Source implements Keyword {
        GAME,
        HAND,
        /** All sides but one withdrew. */
        WITHDRAWAL
    }

    /** Whether the same entries took the same places, whatever the scores. */
    boolean agreesWith(List<Placing> other) {
        return places(placings).equals(places(other));
    }

    private static Set<Placing> places(List<Placing> placings) {
        return placings.stream()
                .map(placing -> new Placing(placing.entry(), placing.place(), null))
                .collect(Collectors.toSet());
    }
}
