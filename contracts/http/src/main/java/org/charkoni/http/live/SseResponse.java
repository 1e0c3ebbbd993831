package org.charkoni.http.live;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A route's answer as Server-Sent Events: the whole resource now, and again whenever it differs. */
public final class SseResponse<T> {
    private final Renderer<T> renderer;
    private @Nullable CachedResponse first;

    SseResponse(CachedResponse first, Renderer<T> renderer) {
        this.first = first;
        this.renderer = renderer;
    }

    /** Only once, since the request holds on to its answer for as long as the stream is open. */
    CachedResponse takeFirst() {
        CachedResponse cached = Objects.requireNonNull(first);
        first = null;
        return cached;
    }

    Renderer<T> renderer() {
        return renderer;
    }
}
