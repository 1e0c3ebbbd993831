package org.charkoni.http.live;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.CommitListener;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.thread.WakeUpSignal;

/**
 * Which streams of the log have moved on. That is announced once the change can be read and before the
 * writer is answered, or a client would not read its own write. Announcing never blocks.
 */
@Singleton
public class ChangeNotifier implements CommitListener {
    /** A count is kept only while something rendered depends on it. */
    private final Cache<UUID, AtomicLong> changes =
            Caffeine.newBuilder().weakValues().build();

    private final AtomicLong sweepingChanges = new AtomicLong();
    private final WakeUpSignal wakeUp = new WakeUpSignal();

    @Override
    public void resumed() {
        announceToAll();
    }

    /** A text may be read after the record that cites it, and is erased without one, so it counts as a change to that stream. */
    @Override
    public void applied(Batch batch) {
        if (batch.partition().topic() != Topic.PERSONAL) {
            batch.streams().forEach(this::announce);
            return;
        }
        for (RawRecord text : batch.records()) {
            UUID stream = text.citedBy();
            if (stream == null) {
                announceToAll();
            } else {
                announce(stream);
            }
        }
    }

    public void announce(UUID stream) {
        AtomicLong count = changes.getIfPresent(stream);
        if (count != null) {
            count.incrementAndGet();
            ring();
        }
    }

    /** For a change that could show anywhere. */
    public void announceToAll() {
        sweepingChanges.incrementAndGet();
        ring();
    }

    AtomicLong changesTo(UUID stream) {
        return changes.get(stream, unused -> new AtomicLong());
    }

    AtomicLong changesToAll() {
        return sweepingChanges;
    }

    void ring() {
        wakeUp.ring();
    }

    void await(Duration atMost) throws InterruptedException {
        wakeUp.await(atMost);
    }
}
