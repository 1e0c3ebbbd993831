package org.charkoni.http.live;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.RawRecord;

/**
 * Where a store says which streams of the log have moved on. It must do so once the change can be read and before the
 * writer is answered, or a client would not read its own write. Announcing never blocks.
 */
@Singleton
public class News {
    /** A count is kept only while something rendered depends on it. */
    private final Cache<String, AtomicLong> changes =
            Caffeine.newBuilder().weakValues().build();

    private final AtomicLong sweepingChanges = new AtomicLong();
    private final Semaphore bell = new Semaphore(0);

    /** Announces the stream of each record, which is its key. */
    public void announce(Batch batch) {
        batch.records().stream()
                .map(RawRecord::key)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(this::announce);
    }

    public void announce(UUID stream) {
        announce(stream.toString());
    }

    private void announce(String stream) {
        AtomicLong count = changes.getIfPresent(stream);
        if (count != null) {
            count.incrementAndGet();
            ring();
        }
    }

    /** For a change that could show anywhere, such as an erased name. */
    public void announceToAll() {
        sweepingChanges.incrementAndGet();
        ring();
    }

    AtomicLong changesTo(UUID stream) {
        return changes.get(stream.toString(), unused -> new AtomicLong());
    }

    AtomicLong changesToAll() {
        return sweepingChanges;
    }

    void ring() {
        if (bell.availablePermits() == 0) {
            bell.release();
        }
    }

    void await(Duration atMost) throws InterruptedException {
        if (bell.tryAcquire(atMost.toMillis(), TimeUnit.MILLISECONDS)) {
            bell.drainPermits();
        }
    }
}
