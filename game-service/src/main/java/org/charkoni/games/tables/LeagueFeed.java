package org.charkoni.games.tables;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.league.AccessEvent.TokenRevoked;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.Sieve;
import org.charkoni.contracts.log.Topic;
import org.charkoni.games.store.Changes;
import org.charkoni.games.store.Key;
import org.charkoni.games.store.Key.Shelf;
import org.charkoni.games.store.Store;

/** Follows the league topic into errands, table cards and revoked tokens. */
@Singleton
class LeagueFeed implements Projection {

    private final Store store;
    private final Sieve sieve;
    private final Errands errands;
    private final RevokedTokens revoked;

    LeagueFeed(Store store, Sieve sieve, Errands errands, RevokedTokens revoked) {
        this.store = store;
        this.sieve = sieve;
        this.errands = errands;
        this.revoked = revoked;
    }

    @Override
    public Topic topic() {
        return Topic.LEAGUE;
    }

    @Override
    public Map<Integer, Checkpoint> checkpoints() {
        return store.checkpoints(Topic.LEAGUE);
    }

    @Override
    public void apply(Batch batch) {
        Changes changes = new Changes();
        List<Errand> asked = new ArrayList<>();
        for (Accepted<LeagueEvent> accepted : sieve.accepted(batch, Codec.LEAGUE, id -> store.head(headOf(id)))) {
            Envelope<LeagueEvent> record = accepted.envelope();
            ClubId club = new ClubId(record.stream());
            for (LeagueEvent event : record.events()) {
                asked.addAll(Errand.from(club, record.version(), event));
                TableCards.note(club, event, changes);
                if (event instanceof TokenRevoked revocation) {
                    revoked.revoke(revocation.token());
                }
            }
            changes.put(headOf(record.stream()), accepted.head());
        }
        errands.queue(asked, changes);
        store.save(batch, changes);
        if (!asked.isEmpty()) {
            errands.wake();
        }
    }

    private static Key headOf(UUID club) {
        return Shelf.CLUB_HEAD.key().and(club);
    }
}
