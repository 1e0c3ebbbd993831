package org.charkoni.games.store;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.charkoni.games.store.Key.Shelf;

/**
 * A queue in the store, whose entries are numbered as they come and may be removed in any order. It keeps the range
 * of numbers in use, since a scan would walk over every entry ever removed until RocksDB has compacted them away.
 */
public final class Spool<T> {
    private final Store store;
    private final Key entries;
    private final Key first;
    private final Key end;
    private final Class<T> type;

    public Spool(Store store, Shelf entries, Shelf range, Class<T> type) {
        this.store = store;
        this.entries = entries.key();
        this.first = range.key().and("first");
        this.end = range.key().and("end");
        this.type = type;
    }

    /** The changes must be saved, or given up, before the next call. */
    public void add(List<? extends T> more, Changes changes) {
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
            if (entry.isPresent() && !reader.test(number, Store.fromJson(entry.get(), type))) {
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
            store.put(first, Store.toJson(number));
        }
        return number;
    }

    private long numberAt(Key key) {
        return store.get(key).map(stored -> Store.fromJson(stored, Long.class)).orElse(0L);
    }
}
