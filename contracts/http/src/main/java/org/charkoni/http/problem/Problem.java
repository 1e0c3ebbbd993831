package org.charkoni.http.problem;

import io.netty.handler.codec.http.HttpResponseStatus;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import org.charkoni.contracts.refusal.Refusal;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "Why a request was refused (RFC 9457). Nothing has changed, unless the status is 503.")
public record Problem(
        @Schema(examples = "Unprocessable Entity") String title,
        @Schema(examples = "422") int status,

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

    public Response response() {
        Response.ResponseBuilder response =
                Response.status(status).type(MEDIA_TYPE).entity(this);
        if (status == Refusal.Kind.UNAUTHENTICATED.status()) {
            response.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        if (status == Refusal.Kind.UNAVAILABLE.status() || status == Refusal.Kind.TOO_MANY.status()) {
            response.header(HttpHeaders.RETRY_AFTER, 1);
        }
        return response.build();
    }
}
