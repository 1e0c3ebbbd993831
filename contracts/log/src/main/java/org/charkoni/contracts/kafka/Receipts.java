package org.charkoni.contracts.kafka;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;

/**
 * Kafka's acknowledgements of this instance's latest records. Each says what stands at one offset as surely as a fetch
 * would, so while they follow on from the store without a gap, there is nothing to fetch. Losing one does no harm.
 */
final class Receipts {
    static final int DUE_WHEN_BUSY = 4;
    static final int MAX_RECORD_BYTES = 16 << 10;
    static final int MAX_KEPT = 512;

    /** Where others write too, waiting for a receipt only delays the fetch. */
    static final Duration SHUNNED_AFTER_A_GAP = Duration.ofSeconds(1);

    private record Receipt(Partition partition, RawRecord record) {}

    private final BlockingQueue<Receipt> kept = new ArrayBlockingQueue<>(MAX_KEPT);
    private final AtomicInteger due = new AtomicInteger();
    private final LongSupplier nanoTime;
    private long shunnedUntil;

    Receipts(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        shunnedUntil = nanoTime.getAsLong();
    }

    /** Each call is answered by one of {@link #received} or {@link #failed}. */
    void expect() {
        due.incrementAndGet();
    }

    void failed() {
        due.decrementAndGet();
    }

    void received(Partition partition, RawRecord record) {
        due.decrementAndGet();
        if (record.length() <= MAX_RECORD_BYTES) {
            while (!kept.offer(new Receipt(partition, record))) {
                kept.poll();
            }
        }
    }

    /** Whether more are on their way than one client would cause. */
    boolean areBusy() {
        return due.get() >= DUE_WHEN_BUSY;
    }

    /**
     * The records that follow on from the store, by partition. For one thread only.
     *
     * @return nothing if none comes in time, or if somebody else has written lately
     */
    List<Batch> take(ToLongFunction<Partition> nextOffset, Duration patience) throws InterruptedException {
        Map<Partition, List<RawRecord>> runs = new LinkedHashMap<>();
        while (runs.isEmpty() && nanoTime.getAsLong() - shunnedUntil >= 0) {
            List<Receipt> arrived = arrivals(patience);
            if (arrived.isEmpty()) {
                break;
            }
            for (Receipt receipt : arrived) {
                List<RawRecord> run = runs.computeIfAbsent(receipt.partition(), unused -> new ArrayList<>());
                long ahead = receipt.record().offset() - nextOffset.applyAsLong(receipt.partition()) - run.size();
                if (ahead == 0) {
                    run.add(receipt.record());
                } else if (ahead > 0) {
                    shunnedUntil = nanoTime.getAsLong() + SHUNNED_AFTER_A_GAP.toNanos();
                }
            }
            runs.values().removeIf(List::isEmpty);
        }
        List<Batch> batches = new ArrayList<>();
        runs.forEach((partition, run) -> batches.add(new Batch(partition, run)));
        return batches;
    }

    private List<Receipt> arrivals(Duration patience) throws InterruptedException {
        List<Receipt> arrived = new ArrayList<>();
        Receipt first = kept.poll(patience.toNanos(), TimeUnit.NANOSECONDS);
        if (first != null) {
            arrived.add(first);
            kept.drainTo(arrived);
        }
        return arrived;
    }
}
