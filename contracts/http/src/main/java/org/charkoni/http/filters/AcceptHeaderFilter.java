package org.charkoni.http.filters;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.MediaType;

/** An Accept header that cannot be read counts as none, as HTTP allows. Jakarta REST would fail on it with a 500. */
final class AcceptHeaderFilter {
    private AcceptHeaderFilter() {}

    static void dropIfMalformed(HttpServerRequest request) {
        try {
            for (String header : request.headers().getAll(HttpHeaders.ACCEPT)) {
                for (String range : header.split(",", -1)) {
                    String quality =
                            MediaType.valueOf(range.strip()).getParameters().get("q");
                    if (quality != null && !(Float.parseFloat(quality) <= 1)) {
                        throw new IllegalArgumentException("A quality is at most 1");
                    }
                }
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            request.headers().remove(HttpHeaders.ACCEPT);
        }
    }
}
