package org.charkoni.league.club;

import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TextId;
import org.jspecify.annotations.Nullable;

/** Somebody on a club's roster. The words behind the text ids are kept apart, where they can be erased. */
public record Player(
        PlayerId id,
        TextId name,
        @Nullable TextId ref,
        @Nullable TextId publicName,
        @Nullable String category) {
    public boolean isIn(String wanted) {
        return wanted.equalsIgnoreCase(category);
    }
}
