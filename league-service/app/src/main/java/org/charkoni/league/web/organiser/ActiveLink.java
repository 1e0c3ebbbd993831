package org.charkoni.league.web.organiser;

import java.time.Instant;
import java.util.Locale;
import org.charkoni.contracts.access.Grant;
import org.charkoni.http.access.Caller;

/** A link that still works. Its secret is not kept, so {@code code} is all that tells two alike apart. */
public record ActiveLink(String id, String holder, String code, Instant expires, boolean atTable, boolean own) {
    static ActiveLink of(Grant grant, String where, Caller caller) {
        return new ActiveLink(
                grant.id(),
                PlainWords.label(grant.role().keyword()) + where,
                codeOf(grant.id()),
                grant.expires(),
                grant.scope().table() != null,
                grant.id().equals(caller.grant().id()));
    }

    static String codeOf(String tokenId) {
        return tokenId.substring(0, 4).toUpperCase(Locale.ROOT);
    }
}
