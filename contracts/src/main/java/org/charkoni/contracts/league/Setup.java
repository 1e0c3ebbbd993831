package org.charkoni.contracts.league;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tournament's settings, with every default filled in.
 *
 * @param roundMinutes a round's time limit, counted from its start
 * @param seed of all that is left to chance: pairing and the drawing of lots
 */
public record Setup(
        String name,
        Terms terms,
        int entriesPerTable,
        Format format,
        Scoring scoring,
        List<TieBreak> tieBreaks,
        @Nullable Integer roundMinutes,
        long seed) {}
