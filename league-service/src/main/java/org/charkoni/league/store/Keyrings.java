package org.charkoni.league.store;

import jakarta.inject.Singleton;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.league.AccessEvent;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.league.access.Keyring;
import org.charkoni.league.store.Directory.Subject;

/** The tokens that each stream has issued. */
@Singleton
public class Keyrings {
    private final Replay<Keyring, AccessEvent> keyrings;

    Keyrings(ClubStreams streams, LogHealth health) {
        this.keyrings = new Replay<>(streams, health, AccessEvent.class, Keyring::evolve, HeapShares.KEYRINGS);
    }

    /** Of a club, or of {@link LeagueEvent#INSTALLATION}. */
    public Keyring of(UUID stream) {
        return keyrings.now(new Subject(new ClubId(stream), Subjects.ofAccess(stream)))
                .orElse(Keyring.EMPTY);
    }
}
