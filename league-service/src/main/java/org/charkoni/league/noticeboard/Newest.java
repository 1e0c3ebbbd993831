package org.charkoni.league.noticeboard;

import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.charkoni.http.limits.HeapShare;

/**
 * For each key, what was worked out from the newest version that anybody has asked about. The version is not in the
 * key: a cache full of old ones, each read many times, would not admit the new.
 */
final class Newest<K, V> {
    private static final int OVERHEAD_BYTES = 500;

    private record Kept<V>(long version, V value) {}

    private final Map<K, Kept<V>> kept;

    Newest(HeapShare share, ToLongFunction<V> heapBytes) {
        kept = share.<K, Kept<V>>cache((key, known) -> OVERHEAD_BYTES + heapBytes.applyAsLong(known.value()))
                .asMap();
    }

    V get(K key, long version, Supplier<V> make) {
        return get(key, version, value -> true, make);
    }

    /**
     * Whoever asks while the value is being made waits for it. One for an older version is made and not kept.
     *
     * @param stillHolds for a value that follows from more than its version
     */
    V get(K key, long version, Predicate<V> stillHolds, Supplier<V> make) {
        Kept<V> newest = kept.compute(key, (unused, known) -> {
            boolean stays = known != null
                    && (known.version() > version || (known.version() == version && stillHolds.test(known.value())));
            return stays ? known : new Kept<>(version, make.get());
        });
        return newest.version() == version ? newest.value() : make.get();
    }
}
