package org.charkoni.games.tables;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.function.BiPredicate;
import org.charkoni.contracts.thread.Bell;
import org.charkoni.games.store.Changes;
import org.charkoni.games.store.Key.Shelf;
import org.charkoni.games.store.Spool;
import org.charkoni.games.store.Store;

/** The queue of errands, each club's in the order of its stream. */
@Singleton
class Errands {
    private final Spool<Errand> spool;
    private final Bell arrivals = new Bell();

    Errands(Store store) {
        spool = new Spool<>(store, Shelf.ERRAND, Shelf.ERRAND_RANGE, Errand.class);
    }

    /** Once for each batch. */
    void queue(List<Errand> errands, Changes changes) {
        spool.add(errands, changes);
    }

    /** Shows the reader each errand that is waiting, with its number, for as long as it answers true. */
    void waiting(BiPredicate<Long, Errand> reader) {
        spool.read(reader);
    }

    void done(long number) {
        spool.remove(number);
    }

    void wake() {
        arrivals.ring();
    }

    void awaitMore(Duration atMost) throws InterruptedException {
        arrivals.await(atMost);
    }
}
