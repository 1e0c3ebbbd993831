package org.charkoni.contracts.kafka;

import java.util.List;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.CommitListener;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Poison;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.RawRecord;

/** One partition, where its records go, and how far they have got. */
record PartitionProcessor(
        Partition partition, Projection projection, CommitListener commitListener, OffsetTracker progress) {
    /** Two instances that share a database can collide once, and that must not look like poison. */
    private static final int TRIES_ALONE = 3;

    /** Throws if the store is away. A record that it can never take is found by halving the batch. */
    void apply(Batch batch) {
        List<RawRecord> records = batch.records();
        if (records.isEmpty()) {
            return;
        }
        if (records.size() == 1) {
            applyAlone(batch);
        } else if (!takes(batch)) {
            long middle = records.get(records.size() / 2).offset();
            apply(batch.before(middle));
            apply(batch.from(middle));
        }
        progress.advanceTo(batch.nextOffset());
    }

    private void applyAlone(Batch batch) {
        for (int tries = 0; tries < TRIES_ALONE; tries++) {
            if (takes(batch)) {
                return;
            }
        }
        store(new Batch(partition, List.of(batch.records().get(0).asPoisonous())));
    }

    private boolean takes(Batch batch) {
        try {
            store(batch);
            return true;
        } catch (RuntimeException e) {
            if (!Poison.caused(e)) {
                throw e;
            }
            if (batch.records().size() == 1) {
                System.getLogger(PartitionProcessor.class.getName())
                        .log(
                                System.Logger.Level.WARNING,
                                "The store cannot take offset %d of %s"
                                        .formatted(batch.records().get(0).offset(), partition),
                                e);
            }
            return false;
        }
    }

    private void store(Batch batch) {
        projection.apply(batch);
        commitListener.applied(batch);
    }
}
