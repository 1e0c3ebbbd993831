package org.charkoni.contracts.game;

import org.charkoni.contracts.id.TextId;
import org.jspecify.annotations.Nullable;

/** An event that may be a ruling, and then cites the reason given for it. */
public interface Reasoned {
    @Nullable
    TextId reason();
}
