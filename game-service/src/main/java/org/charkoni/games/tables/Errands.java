package org.charkoni.games.tables;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import org.charkoni.contracts.id.ClubId;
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

/** Follows the league topic into a queue of errands, each club's in the order of its stream. */
@Singleton
class Errands implements Projection {
    private static final Codec<LeagueEvent> CODEC = new Codec<>(LeagueEvent.class);

    private final Store store;
    private final Sieve sieve;
    private final Semaphore arrivals = new Semaphore(0);

    Errands(Store store, Sieve sieve) {
        this.store = store;
        this.sieve = sieve;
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
        boolean any = false;
        for (Accepted<LeagueEvent> accepted : sieve.accepted(batch, CODEC, club -> store.head(headOf(club)))) {
            Envelope<LeagueEvent> record = accepted.envelope();
            Key ofRecord = Shelf.ERRAND.key().and(record.stream()).and(record.version());
            int number = 0;
            for (LeagueEvent event : record.events()) {
                for (Errand errand : Errand.from(new ClubId(record.stream()), record.version(), event)) {
                    changes.put(ofRecord.and(number++), Store.toJson(errand));
                    any = true;
                }
            }
            changes.put(headOf(record.stream()), accepted.head());
        }
        store.save(batch, changes);
        if (any) {
            wake();
        }
    }

    /** Shows the reader each errand that is waiting, for as long as it answers true. */
    void waiting(BiPredicate<Key, Errand> reader) {
        Key all = Shelf.ERRAND.key();
        store.scan(all, all, (key, value) -> reader.test(key, Store.fromJson(value, Errand.class)));
    }

    void done(Key errand) {
        store.delete(errand);
    }

    void wake() {
        arrivals.release();
    }

    void awaitMore(Duration atMost) throws InterruptedException {
        if (arrivals.tryAcquire(atMost.toMillis(), TimeUnit.MILLISECONDS)) {
            arrivals.drainPermits();
        }
    }

    private static Key headOf(UUID club) {
        return Shelf.CLUB_HEAD.key().and(club);
    }
}
