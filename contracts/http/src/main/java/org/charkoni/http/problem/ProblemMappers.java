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
        Problem problem = switch (status) {
            case 404 ->
                Problem.of(
                        status,
                        "not-found",
                        "There is nothing at this address. The routes are listed at /q/swagger-ui.");
            case 405 -> Problem.of(status, "method-not-allowed", "This address does not take that method.");
            case 406 ->
                Problem.of(status, "not-acceptable", "This address has nothing of the type in the Accept header.");
            case 413 -> Problem.of(status, "too-large", "The request is too large.");
            case 415 ->
                Problem.of(
                        status,
                        "unsupported-media-type",
                        "Send the body with the header Content-Type: application/json.");
            default -> status < 500 ? Problem.of(status, "malformed", "The request is malformed.") : fault(e);
        };
        return problem.response();
    }

    @ServerExceptionMapper
    public Response unexpected(Exception e) {
        return fault(e).response();
    }

    private static Problem fault(Exception e) {
        Log.error("A request failed", e);
        return Problem.of(500, "internal-error", "Charkoni has a fault. Its log has the details.");
    }
}
