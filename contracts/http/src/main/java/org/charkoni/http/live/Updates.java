package org.charkoni.http.live;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A route's answer as Server-Sent Events: the whole resource now, and again whenever it differs. */
public final class Updates<T> {
    private final Source<T> source;
    private @Nullable Edition first;

    Updates(Edition first, Source<T> source) {
        this.first = first;
        this.source = source;
    }

    /** Only once, since the request holds on to its answer for as long as the stream is open. */
    Edition takeFirst() {
        Edition edition = Objects.requireNonNull(first);
        first = null;
        return edition;
    }

    Source<T> source() {
        return source;
    }
}
