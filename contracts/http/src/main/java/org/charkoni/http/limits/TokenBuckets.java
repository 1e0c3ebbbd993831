package org.charkoni.http.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** A token bucket for each name, kept as the moment at which it will be full again. */
final class TokenBuckets {
    /** About 2.5 MB. */
    private static final int MAX_BUCKETS = 12_000;

    private final long nanosPerWrite;
    private final long nanosInBurst;
    private final Cache<String, AtomicLong> fullAt = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MAX_BUCKETS)
            .build();

    TokenBuckets(int perSecond, int burst) {
        nanosPerWrite = Duration.ofSeconds(1).toNanos() / perSecond;
        nanosInBurst = nanosPerWrite * burst;
    }

    /** A refusal takes nothing, so a client that keeps knocking is not shut out for longer. */
    boolean take(String name, long nowNanos) {
        AtomicLong bucket = fullAt.get(name, unused -> new AtomicLong(nowNanos));
        while (true) {
            long before = bucket.get();
            long owed = Math.max(0, before - nowNanos) + nanosPerWrite;
            if (owed > nanosInBurst) {
                return false;
            }
            if (bucket.compareAndSet(before, nowNanos + owed)) {
                return true;
            }
        }
    }
}
