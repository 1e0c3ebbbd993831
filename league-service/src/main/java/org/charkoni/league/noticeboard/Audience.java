package org.charkoni.league.noticeboard;

import java.util.Optional;
import org.charkoni.contracts.access.Grant;

/** Who is looking, which decides whether a player with a public name is shown by it. */
public enum Audience {
    PUBLIC,
    CLUB;

    public static Audience of(Optional<Grant> grant) {
        return grant.isPresent() ? CLUB : PUBLIC;
    }
}
