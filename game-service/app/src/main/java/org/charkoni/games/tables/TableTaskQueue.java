package org.charkoni.games.tables;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.function.BiPredicate;
import org.charkoni.contracts.thread.WakeUpSignal;
import org.charkoni.games.eventstore.rocksdb.KeyPrefix;
import org.charkoni.games.eventstore.rocksdb.PersistentQueue;
import org.charkoni.games.eventstore.rocksdb.RocksStore;
import org.charkoni.games.eventstore.rocksdb.StoreBatch;

/** The queue of tasks, each club's in the order of its stream. */
@Singleton
class TableTaskQueue {
    private final PersistentQueue<TableTask> queue;
    private final WakeUpSignal arrivals = new WakeUpSignal();

    TableTaskQueue(RocksStore store) {
        queue = new PersistentQueue<>(store, KeyPrefix.TABLE_TASK, KeyPrefix.TABLE_TASK_RANGE, TableTask.class);
    }

    /** Once for each batch. */
    void queue(List<TableTask> tasks, StoreBatch changes) {
        queue.add(tasks, changes);
    }

    /** Shows the reader each task that is waiting, with its number, for as long as it answers true. */
    void waiting(BiPredicate<Long, TableTask> reader) {
        queue.read(reader);
    }

    void done(long number) {
        queue.remove(number);
    }

    void wake() {
        arrivals.ring();
    }

    void awaitMore(Duration atMost) throws InterruptedException {
        arrivals.await(atMost);
    }
}
