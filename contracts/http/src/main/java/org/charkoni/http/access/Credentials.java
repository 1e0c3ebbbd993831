package org.charkoni.http.access;

import io.quarkus.security.credential.Credential;
import io.quarkus.security.identity.SecurityIdentity;
import java.util.Objects;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.refusal.Refusal;

/** What the tokens of a request turned out to be. */
sealed interface Credentials extends Credential {
    /**
     * A browser can hold an official's cookie and a table's at once. With one token, both fields are its grant.
     *
     * @param grant the official's, if there are two
     * @param atTable the table's, if there are two
     */
    record Valid(Grant grant, Grant atTable) implements Credentials {}

    /**
     * No valid token.
     *
     * @param refusal the answer of a route that needs a token
     * @param ignorable whether a public route takes the request as anonymous, as it does with a stale cookie
     */
    record Invalid(Refusal refusal, boolean ignorable) implements Credentials {}

    static Credentials of(SecurityIdentity identity) {
        return Objects.requireNonNull(identity.getCredential(Credentials.class));
    }
}
