package org.charkoni.http.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.ToLongBiFunction;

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

    /**
     * An entry counts for three quarters of the share at most. So one that is too large is not made anew for every
     * request, small ones fit beside it, and a second such does not. Entries are held softly: they give way to a
     * request that needs the room.
     *
     * @param heapBytes an estimate of all that an entry keeps alive
     */
    public <K, V> Cache<K, V> cache(ToLongBiFunction<K, V> heapBytes) {
        long most = Math.min(bytes / 4 * 3, Integer.MAX_VALUE);
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .softValues()
                .maximumWeight(bytes)
                .<K, V>weigher((key, value) -> (int) Math.min(heapBytes.applyAsLong(key, value), most))
                .build();
    }
}
