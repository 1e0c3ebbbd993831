package org.charkoni.contracts.league;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.charkoni.contracts.json.Keyword;
import org.jspecify.annotations.Nullable;

/**
 * Which game is played, and how it is recorded.
 *
 * @param options the club's house rules
 */
public record Terms(String variant, Map<String, @Nullable JsonNode> options, Play play) {
    /** Where the throws come from, if they are recorded at all. */
    public enum Play implements Keyword {
        /** Real cowries, entered by a scorer. */
        TABLE,
        /** The server throws. */
        ONLINE,
        /** Results only. */
        PAPER
    }
}
