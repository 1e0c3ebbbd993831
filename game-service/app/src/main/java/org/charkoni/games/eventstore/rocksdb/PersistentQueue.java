package org.charkoni.games.eventstore.rocksdb;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * A queue in the store, whose entries are numbered as they come and may be removed in any order. It keeps the range
 * of numbers in use, since a scan would walk over every entry ever removed until RocksDB has compacted them away.
 */
public final class PersistentQueue<T> {
    private final RocksStore store;
    private final StoreKey entries;
    private final StoreKey first;
    private final StoreKey end;
    private final Class<T> type;

    public PersistentQueue(RocksStore store, KeyPrefix entries, KeyPrefix range, Class<T> type) {
        this.store = store;
        this.entries = entries.key();
        this.first = range.key().and("first");
        this.end = range.key().and("end");
        this.type = type;
    }

    /** The changes must be saved, or given up, before the next call. */
    public void add(List<? extends T> more, StoreBatch changes) {
        long number = numberAt(end);
        for (T entry : more) {
            changes.putJson(entries.and(number++), entry);
        }
        changes.putJson(end, number);
    }

    /** Shows the reader each entry with its number, oldest first, for as long as it answers true. */
    public void read(BiPredicate<Long, T> reader) {
        long last = numberAt(end) - 1;
        for (long number = firstInUse(last); number <= last; number++) {
            Optional<byte[]> entry = store.get(entries.and(number));
            if (entry.isPresent() && !reader.test(number, RocksStore.fromJson(entry.get(), type))) {
                return;
            }
        }
    }

    public void remove(long number) {
        store.delete(entries.and(number));
    }

    private long firstInUse(long last) {
        long known = numberAt(first);
        long number = known;
        while (number <= last && store.get(entries.and(number)).isEmpty()) {
            number++;
        }
        if (number > known) {
            store.put(first, RocksStore.toJson(number));
        }
        return number;
    }

    private long numberAt(StoreKey key) {
        return store.get(key)
                .map(stored -> RocksStore.fromJson(stored, Long.class))
                .orElse(0L);
    }
}
