package org.charkoni.http.live;

import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.RequestScoped;

/**
 * Serves the request at hand from a {@link Source}. What the source gives must follow from the watched streams, the
 * URI and the headers {@code Accept}, {@code Authorization} and {@code Cookie}, and from nothing else: no clock.
 */
@RequestScoped
public class Live {
    private final HttpServerRequest request;
    private final Editions editions;

    Live(HttpServerRequest request, Editions editions) {
        this.request = request;
        this.editions = editions;
    }

    /** Until the source's streams move on, anonymous requests for this address do not reach the route again. */
    public <T> Latest<T> latest(Source<T> source) {
        return new Latest<>(editions.latest(Address.of(request), source));
    }

    /** For a route with {@code @Produces(SERVER_SENT_EVENTS)}. A refusal at the start is an ordinary problem. */
    public <T> Updates<T> updates(Source<T> source) {
        return new Updates<>(editions.latest(Address.of(request).ofStream(), source), source);
    }
}
