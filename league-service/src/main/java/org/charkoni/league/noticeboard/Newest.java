package org.charkoni.league.noticeboard;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * For each key, what was worked out from the newest version that anybody has asked about. The version is not in the
 * key: a cache full of old ones, each read many times, would not admit the new.
 */
final class Newest<K, V> {
    private record Kept<V>(long version, V value) {}

    private final Map<K, Kept<V>> kept;

    Newest(long maxWeight, ToIntFunction<V> weight) {
        kept = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(maxWeight)
                .<K, Kept<V>>weigher((key, known) -> weight.applyAsInt(known.value()) + 1)
                .build()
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
