package org.charkoni.http.access;

import static org.charkoni.contracts.refusal.Refusal.Kind.MALFORMED;
import static org.charkoni.contracts.refusal.Refusal.Kind.UNAUTHENTICATED;

import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.RequestScoped;
import java.util.Optional;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.refusal.Refused;
import org.jspecify.annotations.Nullable;

/** Who is behind the request being served: by its bearer token or, on a page, by its {@link Sessions cookie}. */
@RequestScoped
public class Callers {
    public static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    private static final int MAX_KEY_LENGTH = 255;

    private final HttpServerRequest request;
    private final TokenCheck tokens;
    private @Nullable Caller caller;
    private Refusal whyNobody = UNAUTHENTICATED.because(
            "token-missing", "This needs a token: send the header Authorization: Bearer <token>.");

    public Callers(HttpServerRequest request, TokenCheck tokens) {
        this.request = request;
        this.tokens = tokens;
    }

    /** Raises a refusal unless the request has a valid token. An official's cookie goes before a table's. */
    public Caller current() {
        if (caller == null) {
            caller = callerWith(grant().orElseThrow(() -> whyNobody.raised()));
        }
        return caller;
    }

    /** The same, but for what is done in a table's name: its cookie goes first. */
    public Caller atTable() {
        return inCookie(Sessions.TABLE).map(this::callerWith).orElseGet(this::current);
    }

    /** For a route that anybody may read. A bearer token must be valid; a stale cookie is no cookie. */
    public Optional<Grant> grant() {
        return Sessions.bearer(request)
                .map(tokens::verify)
                .or(() -> inCookie(Sessions.OFFICIAL))
                .or(() -> inCookie(Sessions.TABLE));
    }

    private Optional<Grant> inCookie(String name) {
        Optional<String> token = Sessions.token(request, name);
        try {
            return token.map(tokens::verify);
        } catch (Refused refused) {
            whyNobody = refused.refusal();
            return Optional.empty();
        }
    }

    private Caller callerWith(Grant grant) {
        String key = request.getHeader(IDEMPOTENCY_KEY);
        if (key == null) {
            return new Caller(grant, CommandId.random());
        }
        if (key.isBlank() || key.length() > MAX_KEY_LENGTH) {
            throw MALFORMED
                    .because("wrong-value", "An Idempotency-Key has 1 to " + MAX_KEY_LENGTH + " characters.")
                    .raised();
        }
        return new Caller(grant, CommandId.of(grant.id(), request.method().name(), request.path(), key));
    }
}
