package org.charkoni.contracts.log;

import java.util.List;

/** Consecutive records of one partition. */
public record Batch(Partition partition, List<RawRecord> records) {
    /** What the store must save together with this batch, which must not be empty. */
    public Checkpoint checkpoint() {
        RawRecord last = records.get(records.size() - 1);
        return new Checkpoint(partition.topicId(), partition.count(), last.offset() + 1, last.hash());
    }

    public Batch from(long offset) {
        return new Batch(
                partition, records.stream().filter(r -> r.offset() >= offset).toList());
    }

    public Batch before(long offset) {
        return new Batch(
                partition, records.stream().filter(r -> r.offset() < offset).toList());
    }

    public boolean isEmpty() {
        return records.isEmpty();
    }
}
