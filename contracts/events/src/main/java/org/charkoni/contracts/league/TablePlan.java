package org.charkoni.contracts.league;

import java.util.List;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TableId;
import org.jspecify.annotations.Nullable;

/**
 * A table as it was paired.
 *
 * @param sides a side is one entry, or two where individuals are partnered
 * @param sitters one for each seat in play
 * @param match in a knockout, the bracket's label for the match that this game belongs to
 */
public record TablePlan(
        TableId id,
        List<List<EntryId>> sides,
        List<Sitter> sitters,
        @Nullable String match) {}
