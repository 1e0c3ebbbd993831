package org.charkoni.http.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.ToIntFunction;

/**
 * The part of the heap that one cache may fill, so that a larger heap keeps more. A service's shares must stay under
 * half of it together. Those of this module come to 9%.
 */
public record HeapShare(long bytes) {
    public static HeapShare percent(double percent) {
        return new HeapShare((long) (Runtime.getRuntime().maxMemory() * percent / 100));
    }

    /** For entries that are all of about one size. */
    public <K, V> Cache<K, V> cache(int bytesEach) {
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumSize(bytes / bytesEach)
                .build();
    }

    /** For entries that are each a small part of the share. Larger ones need {@link Recent}. */
    public <K, V> Cache<K, V> cache(ToIntFunction<V> heapBytes) {
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(bytes)
                .<K, V>weigher((key, value) -> heapBytes.applyAsInt(value))
                .build();
    }
}
