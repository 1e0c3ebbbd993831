package org.charkoni.http.live;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.thread.Bell;

/**
 * Which streams of the log have moved on. That is announced once the change can be read and before the
 * writer is answered, or a client would not read its own write. Announcing never blocks.
 */
@Singleton
public class News {
    /** A count is kept only while something rendered depends on it. */
    private final Cache<UUID, AtomicLong> changes =
            Caffeine.newBuilder().weakValues().build();

    private final AtomicLong sweepingChanges = new AtomicLong();
    private final Bell bell = new Bell();

    /** The same projection, which announces each batch once it has applied it. */
    public Projection from(Projection store) {
        return new Projection() {
            @Override
            public Topic topic() {
                return store.topic();
            }

            @Override
            public Map<Integer, Checkpoint> checkpoints() {
                Map<Integer, Checkpoint> checkpoints = store.checkpoints();
                // Another instance may have moved a shared store since the first answers were made, and no batch will
                // say so.
                announceToAll();
                return checkpoints;
            }

            @Override
            public void apply(Batch batch) {
                store.apply(batch);
                announce(batch);
            }

            @Override
            public void applyInHaste(Batch batch) {
                store.applyInHaste(batch);
                announce(batch);
            }

            @Override
            public void settle() {
                store.settle();
            }

            @Override
            public void caughtUp() {
                store.caughtUp();
            }

            @Override
            public boolean putsOff(RawRecord record, Batch held) {
                return store.putsOff(record, held);
            }
        };
    }

    /** A text does not say which record cites it, and may be read after that record. */
    private void announce(Batch batch) {
        if (batch.partition().topic() == Topic.PERSONAL) {
            announceToAll();
        } else {
            batch.streams().forEach(this::announce);
        }
    }

    public void announce(UUID stream) {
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
        return changes.get(stream, unused -> new AtomicLong());
    }

    AtomicLong changesToAll() {
        return sweepingChanges;
    }

    void ring() {
        bell.ring();
    }

    void await(Duration atMost) throws InterruptedException {
        bell.await(atMost);
    }
}
