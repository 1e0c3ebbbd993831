package org.charkoni.contracts.kafka;

import java.util.List;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.CommitListener;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.RecordTooNew;
import org.jspecify.annotations.Nullable;

/** Batches one partition's records, applies them to its projection, and then wakes whoever waits for them. */
final class PartitionProcessor {
    private final Partition partition;
    private final Projection projection;
    private final CommitListener commitListener;
    private final OffsetTracker offsets = new OffsetTracker();
    private @Nullable PendingBatch pending;

    PartitionProcessor(Partition partition, Projection projection, CommitListener commitListener) {
        this.partition = partition;
        this.projection = projection;
        this.commitListener = commitListener;
    }

    Partition partition() {
        return partition;
    }

    OffsetTracker offsets() {
        return offsets;
    }

    void add(List<RawRecord> polled, long nextOffset, long nanoTime) {
        if (pending == null) {
            pending = new PendingBatch(projection::mayWait, nanoTime);
        }
        pending.add(polled, nextOffset);
    }

    boolean hasPending() {
        return pending != null;
    }

    boolean isDue(long nanoTime) {
        return pending != null && (pending.isDue(nanoTime) || offsets.isAwaited());
    }

    /** Before it throws {@link RecordTooNew}, it applies the records that precede that one. */
    void applyPending() {
        PendingBatch due = pending;
        pending = null;
        if (due != null) {
            Batch batch = new Batch(partition, due.records());
            try {
                apply(batch, due.nextOffset());
            } catch (RecordTooNew tooNew) {
                apply(batch.before(tooNew.offset()), Math.max(tooNew.offset(), offsets.nextOffset()));
                throw tooNew;
            }
        }
    }

    void discardPending() {
        pending = null;
    }

    private void apply(Batch batch, long nextOffset) {
        if (!batch.isEmpty()) {
            projection.apply(batch);
            commitListener.applied(batch);
        }
        offsets.moveTo(nextOffset);
    }
}
