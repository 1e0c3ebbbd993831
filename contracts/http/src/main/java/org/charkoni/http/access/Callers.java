package org.charkoni.http.access;

import static org.charkoni.contracts.refusal.Refusal.Kind.MALFORMED;
import static org.charkoni.contracts.refusal.Refusal.Kind.UNAUTHENTICATED;

import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.Optional;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.log.CommandId;
import org.jspecify.annotations.Nullable;

/** Who is behind the request being served. */
@RequestScoped
public class Callers {
    public static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    private static final String BEARER = "Bearer ";
    private static final int MAX_KEY_LENGTH = 255;

    private final HttpServerRequest request;
    private final TokenCheck tokens;
    private @Nullable Caller caller;

    Callers(HttpServerRequest request, TokenCheck tokens) {
        this.request = request;
        this.tokens = tokens;
    }

    /** Raises a refusal unless the request has a valid token. */
    public Caller current() {
        if (caller == null) {
            Grant grant = grant().orElseThrow(() -> UNAUTHENTICATED
                    .because("token-missing", "This needs a token: send the header Authorization: Bearer <token>.")
                    .raised());
            caller = new Caller(grant, commandId(grant));
        }
        return caller;
    }

    /** For a route that anybody may read. A token that is sent must still be valid. */
    public Optional<Grant> grant() {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return Optional.empty();
        }
        return Optional.of(tokens.verify(header.substring(BEARER.length()).strip()));
    }

    private CommandId commandId(Grant grant) {
        String key = request.getHeader(IDEMPOTENCY_KEY);
        if (key == null) {
            return CommandId.random();
        }
        if (key.isBlank() || key.length() > MAX_KEY_LENGTH) {
            throw MALFORMED
                    .because("wrong-value", "An Idempotency-Key has 1 to " + MAX_KEY_LENGTH + " characters.")
                    .raised();
        }
        return CommandId.of(grant.id(), request.method().name(), request.path(), key);
    }
}
