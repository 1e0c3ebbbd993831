package org.charkoni.contracts.log;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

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

    /** The streams, or texts, that its records could belong to. */
    public Set<UUID> streams() {
        Set<String> keys = new HashSet<>();
        for (RawRecord record : records) {
            keys.add(String.valueOf(record.key()));
        }
        return keys.stream().map(RawRecord::streamOf).filter(Objects::nonNull).collect(Collectors.toSet());
    }

    public boolean isEmpty() {
        return records.isEmpty();
    }
}
