package org.charkoni.http.limits;

import java.lang.ref.SoftReference;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The values that were used last, for values of which one may fill the whole share. Caffeine never admits such a one
 * to a cache that is in use. They are held softly, so they give way to a request that needs the room.
 */
public final class Recent<K, V> {
    private record Kept<V>(SoftReference<V> value, long bytes) {}

    private final Map<K, Kept<V>> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
    private final long maxBytes;
    private final ToLongFunction<V> heapBytes;
    private long bytes;

    /** @param heapBytes an estimate of all that a value keeps alive */
    public Recent(HeapShare share, ToLongFunction<V> heapBytes) {
        this.maxBytes = share.bytes();
        this.heapBytes = heapBytes;
    }

    public synchronized @Nullable V get(K key) {
        Kept<V> kept = leastRecentFirst.get(key);
        return kept == null ? null : kept.value().get();
    }

    /** A value counts for three quarters of the share at most, so small ones fit beside the largest and another does not. */
    public synchronized void put(K key, V value) {
        Kept<V> kept = new Kept<>(new SoftReference<>(value), Math.min(heapBytes.applyAsLong(value), maxBytes / 4 * 3));
        Kept<V> replaced = leastRecentFirst.put(key, kept);
        bytes += kept.bytes() - (replaced == null ? 0 : replaced.bytes());
        for (Iterator<Kept<V>> oldest = leastRecentFirst.values().iterator(); bytes > maxBytes; oldest.remove()) {
            bytes -= oldest.next().bytes();
        }
    }

    /** Keeps and returns the value, or what {@code choice} makes of the known one and it. */
    public synchronized V merge(K key, V value, BinaryOperator<V> choice) {
        V known = get(key);
        V chosen = known == null ? value : choice.apply(known, value);
        put(key, chosen);
        return chosen;
    }
}
