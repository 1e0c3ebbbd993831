package org.charkoni.http.live;

/**
 * A route's answer that has an ETag, and is a 304 for a client that has it already.
 *
 * @param <T> what the OpenAPI document says that it holds
 */
@SuppressWarnings("UnusedTypeParameter")
public final class ConditionalResponse<T> {
    private final CachedResponse cached;

    ConditionalResponse(CachedResponse cached) {
        this.cached = cached;
    }

    CachedResponse cached() {
        return cached;
    }
}
