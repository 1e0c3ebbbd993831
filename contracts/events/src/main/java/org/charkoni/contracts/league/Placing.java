package org.charkoni.contracts.league;

import java.math.BigDecimal;
import org.charkoni.contracts.id.EntryId;
import org.jspecify.annotations.Nullable;

/**
 * How one entry did at one table.
 *
 * @param place its side's place among the sides that did not forfeit (1, 2, 2, 4); null if and only if it forfeited
 * @param score pieces home in a recorded game, or whatever the club counts on paper
 */
public record Placing(
        EntryId entry, @Nullable Integer place, @Nullable BigDecimal score) {
    public static Placing forfeit(EntryId entry) {
        return new Placing(entry, null, null);
    }

    public boolean forfeited() {
        return place == null;
    }
}
