package org.charkoni.league.queries;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.charkoni.http.limits.HeapShare;
import org.charkoni.http.limits.Recent;

/** For each key, what was worked out from the newest version that anybody has asked about. */
final class Newest<K, V> {
    private static final int OVERHEAD_BYTES = 500;

    private record Kept<V>(long version, V value) {}

    private final Recent<K, Kept<V>> kept;
    private final Cache<K, Object> turns =
            Caffeine.newBuilder().executor(Runnable::run).weakValues().build();

    Newest(HeapShare share, ToLongFunction<V> heapBytes) {
        kept = new Recent<>(share, known -> OVERHEAD_BYTES + heapBytes.applyAsLong(known.value()));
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
        synchronized (turns.get(key, unused -> new Object())) {
            Kept<V> known = kept.get(key);
            if (known != null && known.version() == version && stillHolds.test(known.value())) {
                return known.value();
            }
            if (known == null || known.version() <= version) {
                V made = make.get();
                kept.put(key, new Kept<>(version, made));
                return made;
            }
        }
        return make.get();
    }
}
