package org.charkoni.http.problem;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.log.Unavailable;
import org.charkoni.contracts.refusal.Refusal;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "Why a request was refused (RFC 9457). Nothing has changed, unless the status is 503.")
public record Problem(
        @Schema(description = "The name of the status", examples = "Unprocessable Entity")
        String title,

        @Schema(description = "The HTTP status", examples = "422")
        int status,

        @Schema(description = "Stable, for programs to match on", examples = "unknown-variant")
        String code,

        @Schema(description = "What is wrong and what to do, for a person")
        String detail) {
    public static final String MEDIA_TYPE = "application/problem+json";

    public static Problem of(int status, String code, String detail) {
        return new Problem(HttpResponseStatus.valueOf(status).reasonPhrase(), status, code, detail);
    }

    public static Problem of(Refusal refusal) {
        return of(refusal.kind().status(), refusal.code(), refusal.detail());
    }

    /** For a refusal by the HTTP server or by Jakarta REST, which give no more than a status. */
    public static Problem ofStatus(int status) {
        return switch (status) {
            case 404 ->
                of(status, "not-found", "There is nothing at this address. The routes are listed at /q/swagger-ui.");
            case 405 -> of(status, "method-not-allowed", "This address does not take that method.");
            case 406 -> of(status, "not-acceptable", "This address has nothing of the type in the Accept header.");
            case 413 -> of(status, "too-large", "The request is too large.");
            case 415 ->
                of(status, "unsupported-media-type", "Send the body with the header Content-Type: application/json.");
            case 503 -> of(new Unavailable("The service is too busy."));
            default ->
                status < 500
                        ? of(status, "malformed", "The request is malformed.")
                        : of(500, "internal-error", "Charkoni has a fault. Its log has the details.");
        };
    }

    public Response response() {
        Response.ResponseBuilder response =
                Response.status(status).type(MEDIA_TYPE).entity(this);
        headers().forEach(response::header);
        return response.build();
    }

    /** Where Jakarta REST is not in charge of the answer. */
    public void send(HttpServerResponse response) {
        headers().forEach(response::putHeader);
        response.setStatusCode(status)
                .putHeader(HttpHeaders.CONTENT_TYPE, MEDIA_TYPE)
                .end(Json.MAPPER.valueToTree(this).toString(), sent -> {});
    }

    private Map<String, String> headers() {
        return switch (status) {
            case 401 -> Map.of(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            case 429, 503 -> Map.of(HttpHeaders.RETRY_AFTER, "1");
            default -> Map.of();
        };
    }
}
