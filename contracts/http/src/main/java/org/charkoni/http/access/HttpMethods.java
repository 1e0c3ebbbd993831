package org.charkoni.http.access;

import jakarta.ws.rs.HttpMethod;
import java.util.Set;

/** Tells reads from writes. */
public final class HttpMethods {
    private static final Set<String> READS = Set.of(HttpMethod.GET, HttpMethod.HEAD, HttpMethod.OPTIONS);

    private HttpMethods() {}

    public static boolean isRead(String method) {
        return READS.contains(method);
    }
}
