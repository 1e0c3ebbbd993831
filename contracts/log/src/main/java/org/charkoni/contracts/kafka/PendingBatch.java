package org.charkoni.contracts.kafka;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.RawRecord;

/** One partition's records that have been polled and not yet applied. A store pays far more for a batch than for a record. */
final class PendingBatch {
    static final Duration LONGEST = Duration.ofMillis(200);
    static final int MAX_BYTES = 1 << 20;

    private final PartitionProcessor processor;
    private final long beganNanoTime;
    private final List<RawRecord> records = new ArrayList<>();
    private long nextOffset;
    private long bytes;

    private boolean pressing;

    PendingBatch(PartitionProcessor processor, long nanoTime) {
        this.processor = processor;
        beganNanoTime = nanoTime;
    }

    /** @param next the offset that the poll reached, which compaction can put well after its last record */
    void add(List<RawRecord> polled, long next) {
        records.addAll(polled);
        nextOffset = next;
        bytes += polled.stream().mapToLong(RawRecord::length).sum();
        pressing = pressing || bytes > MAX_BYTES || !polled.stream().allMatch(processor.projection()::mayWait);
    }

    boolean isDue(long nanoTime) {
        return pressing
                || nanoTime - beganNanoTime >= LONGEST.toNanos()
                || processor.progress().isAwaited();
    }

    Batch batch() {
        return new Batch(processor.partition(), records);
    }

    long nextOffset() {
        return nextOffset;
    }
}
