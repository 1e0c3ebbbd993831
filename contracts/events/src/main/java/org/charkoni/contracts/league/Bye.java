package org.charkoni.contracts.league;

import java.math.BigDecimal;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.json.Keyword;
import org.jspecify.annotations.Nullable;

/**
 * An entry's round away from the tables.
 *
 * @param points without them, an absence scores nothing and any other bye what the {@link Scoring} says
 */
public record Bye(EntryId entry, Kind kind, @Nullable BigDecimal points) {
    /** Why the entry does not play. */
    public enum Kind implements Keyword {
        ALLOCATED,
        REQUESTED,
        ABSENT
    }
}
