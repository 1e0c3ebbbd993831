package org.charkoni.http.paging;

import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The part of a list that a keyset query is to give: up to {@code limit} items, after the one with this id. */
public record Slice(@Nullable UUID after, int limit) {
    public static final Slice ALL = new Slice(null, Integer.MAX_VALUE);

    /** The item to go on from, or empty for the first page. Raises a 400 if the list has no such item. */
    public <T> Optional<T> cursor(Function<UUID, Optional<T>> find) {
        return Optional.ofNullable(after).map(id -> find.apply(id).orElseThrow(Paging::unknownCursor));
    }
}
