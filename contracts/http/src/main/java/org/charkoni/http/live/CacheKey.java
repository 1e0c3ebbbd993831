package org.charkoni.http.live;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import java.util.List;
import java.util.stream.Stream;

/** All of a request that may shape its answer. The credentials are part of it, so no audience gets another's bytes. */
record CacheKey(String uri, List<String> accept, List<String> authorization, List<String> cookies, boolean stream) {
    static final String VARY = "Accept, Authorization, Cookie";

    static CacheKey of(HttpServerRequest request) {
        return new CacheKey(
                request.uri(),
                request.headers().getAll(HttpHeaders.ACCEPT),
                request.headers().getAll(HttpHeaders.AUTHORIZATION),
                request.headers().getAll(HttpHeaders.COOKIE),
                false);
    }

    /** Keeps what a stream sends apart from what a plain GET is answered with. */
    CacheKey ofStream() {
        return new CacheKey(uri, accept, authorization, cookies, true);
    }

    boolean isAnonymous() {
        return authorization.isEmpty() && cookies.isEmpty();
    }

    /** Anybody may keep an anonymous answer, but must ask before using it again. */
    String cacheControl() {
        return isAnonymous() ? "public, no-cache" : "private, no-cache";
    }

    int length() {
        return uri.length()
                + Stream.of(accept, authorization, cookies)
                        .flatMap(List::stream)
                        .mapToInt(String::length)
                        .sum();
    }

    @Override
    public String toString() {
        return uri;
    }
}
