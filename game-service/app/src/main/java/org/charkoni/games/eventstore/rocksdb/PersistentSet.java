package org.charkoni.games.eventstore.rocksdb;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.charkoni.games.eventstore.rocksdb.StoreKey.Shelf;

/** A small set of names that only grows. It is kept on a shelf, and read from memory without waiting. */
public final class PersistentSet {
    private final RocksStore store;
    private final Shelf shelf;
    private final Set<String> names = ConcurrentHashMap.newKeySet();

    public PersistentSet(RocksStore store, Shelf shelf) {
        this.store = store;
        this.shelf = shelf;
        store.scan(shelf.key(), shelf.key(), (key, name) -> {
            names.add(new String(name, UTF_8));
            return true;
        });
    }

    /** Whether the name is new. The store keeps writes in order, so no later checkpoint outlives this one. */
    public boolean add(String name) {
        store.put(shelf.key().and(name), name.getBytes(UTF_8));
        return names.add(name);
    }

    public boolean contains(String name) {
        return names.contains(name);
    }

    public int size() {
        return names.size();
    }
}
