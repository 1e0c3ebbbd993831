package org.charkoni.contracts.kafka;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.charkoni.contracts.log.RawRecord;

/** One partition's records that have been polled and not yet applied. A store pays far more for a batch than for a record. */
final class PendingBatch {
    static final Duration LONGEST = Duration.ofMillis(200);
    static final int MAX_BYTES = 1 << 20;

    private final Predicate<RawRecord> mayWait;
    private final long beganNanoTime;
    private final List<RawRecord> records = new ArrayList<>();
    private long nextOffset;
    private long bytes;
    private boolean urgent;

    PendingBatch(Predicate<RawRecord> mayWait, long nanoTime) {
        this.mayWait = mayWait;
        beganNanoTime = nanoTime;
    }

    /** @param next the offset that the poll reached, which compaction can put well after its last record */
    void add(List<RawRecord> polled, long next) {
        records.addAll(polled);
        nextOffset = next;
        bytes += polled.stream().mapToLong(RawRecord::length).sum();
        urgent = urgent || bytes > MAX_BYTES || !polled.stream().allMatch(mayWait);
    }

    boolean isDue(long nanoTime) {
        return urgent || nanoTime - beganNanoTime >= LONGEST.toNanos();
    }

    List<RawRecord> records() {
        return records;
    }

    long nextOffset() {
        return nextOffset;
    }
}
