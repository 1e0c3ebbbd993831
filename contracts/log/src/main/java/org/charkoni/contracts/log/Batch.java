package org.charkoni.contracts.log;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Consecutive records of one partition. */
public record Batch(Partition partition, List<RawRecord> records) {
    /** What the store must save together with this batch, which must not be empty. */
    public Checkpoint checkpoint() {
        RawRecord last = records.get(records.size() - 1);
        return new Checkpoint(partition.topicId(), partition.count(), nextOffset(), last.hash());
    }

    /** The batch must not be empty. */
    public long nextOffset() {
        return records.get(records.size() - 1).offset() + 1;
    }

    public Batch from(long offset) {
        return new Batch(
                partition, records.stream().filter(r -> r.offset() >= offset).toList());
    }

    public Batch before(long offset) {
        return new Batch(
                partition, records.stream().filter(r -> r.offset() < offset).toList());
    }

    /** The streams, or texts, that its records could belong to. */
    public Set<UUID> streams() {
        Set<String> keys = new HashSet<>();
        Set<UUID> streams = new HashSet<>();
        for (RawRecord record : records) {
            UUID stream = keys.add(String.valueOf(record.key())) ? RawRecord.streamOf(record.key()) : null;
            if (stream != null) {
                streams.add(stream);
            }
        }
        return streams;
    }

    public boolean isEmpty() {
        return records.isEmpty();
    }
}
