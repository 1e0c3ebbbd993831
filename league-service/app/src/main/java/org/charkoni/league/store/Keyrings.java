package org.charkoni.league.store;

import jakarta.inject.Singleton;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.league.AccessEvent;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.league.access.IssuedGrants;
import org.charkoni.league.store.Directory.Subject;

/** The tokens that each stream has issued. */
@Singleton
public class Keyrings {
    private final AggregateLoader<IssuedGrants, AccessEvent> keyrings;

    Keyrings(ClubProjection streams, LogHealth health) {
        this.keyrings =
                new AggregateLoader<>(streams, health, AccessEvent.class, IssuedGrants::evolve, HeapShares.KEYRINGS);
    }

    /** Of a club, or of {@link LeagueEvent#INSTALLATION}. */
    public IssuedGrants of(UUID stream) {
        return keyrings.now(new Subject(new ClubId(stream), Subjects.ofAccess(stream)))
                .orElse(IssuedGrants.EMPTY);
    }
}
