package org.charkoni.http.problem;

import io.quarkus.logging.Log;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.charkoni.contracts.refusal.Refused;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns whatever a request throws into a problem document. */
public class ProblemMappers {
    @ServerExceptionMapper
    public Response refused(Refused refused) {
        return Problem.of(refused.refusal()).response();
    }

    @ServerExceptionMapper
    public Response unroutable(WebApplicationException e) {
        if (e.getCause() instanceof Refused refused) {
            return refused(refused);
        }
        int status = e.getResponse().getStatus();
        return status < 500 ? Problem.ofStatus(status).response() : unexpected(e);
    }

    @ServerExceptionMapper
    public Response unexpected(Exception e) {
        Log.error("A request failed", e);
        return Problem.ofStatus(500).response();
    }
}
