package org.charkoni.http.access;

import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.container.ContainerRequestContext;
import java.util.Set;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Refuses a write without a valid token before its body is looked at, whatever its route does or forgets to. */
public class WriteGuard {
    private static final Set<String> READS = Set.of(HttpMethod.GET, HttpMethod.HEAD, HttpMethod.OPTIONS);

    private final Callers callers;

    WriteGuard(Callers callers) {
        this.callers = callers;
    }

    public static boolean isRead(String method) {
        return READS.contains(method);
    }

    @ServerRequestFilter
    public void requireToken(ContainerRequestContext request) {
        if (!isRead(request.getMethod())) {
            callers.current();
        }
    }
}
