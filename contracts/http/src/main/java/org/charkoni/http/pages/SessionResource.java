package org.charkoni.http.pages;

import io.quarkus.security.Authenticated;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.charkoni.http.access.Callers;
import org.charkoni.http.access.SessionCookies;
import org.eclipse.microprofile.openapi.annotations.Operation;

/**
 * Trades the token of a link for a cookie. The link carries it after {@code #token=}, which a browser sends to no
 * server, so it reaches no log and no Referer; {@code site.js} posts it here. A proxy sends only {@code /play} to the
 * game service, hence the two paths.
 */
@Path("/")
public class SessionResource {
    private final Callers callers;
    private final HttpServerRequest request;

    SessionResource(Callers callers, HttpServerRequest request) {
        this.callers = callers;
        this.request = request;
    }

    @POST
    @Path("/session")
    @Authenticated
    @Operation(hidden = true)
    public Response signIn() {
        return withCookies(SessionCookies.cookiesFor(callers.current().grant(), request));
    }

    @POST
    @Path("/play/session")
    @Authenticated
    @Operation(hidden = true)
    public Response signInAtTable() {
        return signIn();
    }

    @DELETE
    @Path("/session")
    @Authenticated
    @Operation(hidden = true)
    public Response signOut() {
        return Response.fromResponse(withCookies(List.of(SessionCookies.forgetOfficial())))
                .header("HX-Redirect", "/")
                .build();
    }

    private static Response withCookies(List<String> cookies) {
        Response.ResponseBuilder response = Response.noContent();
        cookies.forEach(cookie -> response.header("Set-Cookie", cookie));
        return response.build();
    }
}
