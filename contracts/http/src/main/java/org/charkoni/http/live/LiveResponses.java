package org.charkoni.http.live;

import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.RequestScoped;

/**
 * Serves the request at hand from a {@link Renderer}. What the source gives must follow from the watched streams, the
 * URI and the headers {@code Accept}, {@code Authorization} and {@code Cookie}, and from nothing else: no clock.
 */
@RequestScoped
public class LiveResponses {
    private final HttpServerRequest request;
    private final ResponseCache responseCache;

    LiveResponses(HttpServerRequest request, ResponseCache responseCache) {
        this.request = request;
        this.responseCache = responseCache;
    }

    /** Until the source's streams move on, anonymous requests for this address do not reach the route again. */
    public <T> ConditionalResponse<T> latest(Renderer<T> source) {
        return new ConditionalResponse<>(responseCache.latest(CacheKey.of(request), source));
    }

    /** For a route with {@code @Produces(SERVER_SENT_EVENTS)}. A refusal at the start is an ordinary problem. */
    public <T> SseResponse<T> updates(Renderer<T> source) {
        return new SseResponse<>(responseCache.latest(CacheKey.of(request).ofStream(), source), source);
    }
}
