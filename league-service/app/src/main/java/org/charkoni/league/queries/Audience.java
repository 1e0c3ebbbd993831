package org.charkoni.league.queries;

import java.util.Optional;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.http.access.Caller;
import org.charkoni.http.access.Callers;

/** Who is looking, which decides whether a player with a public name is shown by it. */
public record Audience(Optional<Grant> grant) {
    public static final Audience PUBLIC = new Audience(Optional.empty());

    public static Audience of(Caller caller) {
        return new Audience(Optional.of(caller.grant()));
    }

    public static Audience of(Callers callers) {
        return new Audience(callers.grant());
    }

    public boolean seesFullNames(ClubId club) {
        return grant.filter(held -> held.officiates(club)).isPresent();
    }
}
