package org.charkoni.http.filters;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.util.Set;

/** Any website may read what is public. None may write or send a token, and browsers send no cookies to a wildcard. */
final class CorsFilter {
    private static final Set<String> READS = Set.of("GET", "HEAD");

    private CorsFilter() {}

    /** Marks a read as open to all. Returns true for its preflight, which needs nothing more. */
    static boolean answered(HttpServerRequest request) {
        if (!request.uri().startsWith("/api/") && !request.uri().startsWith("/q/openapi")) {
            return false;
        }
        String asked = request.getHeader(HttpHeaders.ACCESS_CONTROL_REQUEST_METHOD);
        boolean preflight = asked != null && request.method().equals(HttpMethod.OPTIONS);
        if (!READS.contains(preflight ? asked : request.method().name())) {
            return false;
        }
        var response = request.response()
                .putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, "*")
                .putHeader(HttpHeaders.ACCESS_CONTROL_EXPOSE_HEADERS, "ETag, Retry-After, Content-Disposition");
        if (preflight) {
            response.putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS, "GET, HEAD")
                    .putHeader(
                            HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS,
                            "Accept, Cache-Control, Content-Type, If-None-Match, Last-Event-ID")
                    .putHeader(HttpHeaders.ACCESS_CONTROL_MAX_AGE, "86400")
                    .setStatusCode(204)
                    .end(sent -> {});
        }
        return preflight;
    }
}
