package org.charkoni.games.tables;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.BiPredicate;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.thread.Bell;
import org.charkoni.games.store.Changes;
import org.charkoni.games.store.Key;
import org.charkoni.games.store.Key.Shelf;
import org.charkoni.games.store.Store;

/** The queue of errands, each club's in the order of its stream. */
@Singleton
class Errands {
    private final Store store;
    private final Bell arrivals = new Bell();

    Errands(Store store) {
        this.store = store;
    }

    /** Whether the record asks for any. */
    static boolean queue(Envelope<LeagueEvent> record, Changes changes) {
        Key ofRecord = Shelf.ERRAND.key().and(record.stream()).and(record.version());
        int number = 0;
        for (LeagueEvent event : record.events()) {
            for (Errand errand : Errand.from(new ClubId(record.stream()), record.version(), event)) {
                changes.putJson(ofRecord.and(number++), errand);
            }
        }
        return number > 0;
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
        arrivals.ring();
    }

    void awaitMore(Duration atMost) throws InterruptedException {
        arrivals.await(atMost);
    }
}
