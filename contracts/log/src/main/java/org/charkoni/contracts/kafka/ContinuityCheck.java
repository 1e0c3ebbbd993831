package org.charkoni.contracts.kafka;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Topic;
import org.jspecify.annotations.Nullable;

/** Checks that a partition is still the one that a store was built from. The store may be the last copy. */
final class ContinuityCheck {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Consumer<String, byte[]> consumer;

    ContinuityCheck(Consumer<String, byte[]> consumer) {
        this.consumer = consumer;
    }

    /** Where the store goes on reading. Throws {@link UnsafeLog} if it cannot. */
    long resumeAt(Partition partition, @Nullable Checkpoint checkpoint) {
        TopicPartition name = LogFollower.nameOf(partition);
        // The client warns of an end offset for a partition that it is not assigned.
        consumer.assign(List.of(name));
        long start = Objects.requireNonNull(
                consumer.beginningOffsets(List.of(name), PATIENCE).get(name));
        if (start > 0 && partition.topic().isPermanent()) {
            throw lostStart(partition, start);
        }
        if (checkpoint == null) {
            return start;
        }
        requireSame(checkpoint.topicId(), checkpoint.partitions(), partition);
        long end = Objects.requireNonNull(
                consumer.endOffsets(List.of(name), PATIENCE).get(name));
        if (end < checkpoint.nextOffset()) {
            throw different(partition + " has lost its last " + (checkpoint.nextOffset() - end) + " records");
        }
        if (partition.topic().isPermanent()
                && !recordAt(name, checkpoint.nextOffset() - 1).hash().equals(checkpoint.lastRecord())) {
            throw different(partition + " has another record at offset " + (checkpoint.nextOffset() - 1));
        }
        return Math.max(start, checkpoint.nextOffset());
    }

    static void requireSame(String topicId, int partitions, Partition now) {
        if (!topicId.equals(now.topicId())) {
            throw different(now.topic().kafkaName() + " was deleted and made again");
        }
        if (partitions != now.count()) {
            throw beyondRebuilding(
                    "%s had %d partitions and now has %d".formatted(now.topic().kafkaName(), partitions, now.count()));
        }
    }

    static UnsafeLog missing(Topic topic) {
        return different("the topic " + topic.kafkaName() + " is missing");
    }

    static UnsafeLog lostStart(Partition partition, long start) {
        return beyondRebuilding(partition + " has lost its first " + start + " records");
    }

    private static UnsafeLog different(String how) {
        return unsafe(
                how,
                "Put the right log back, or restore a backup into a new directory with `charkoni restore`."
                        + " To give up whatever this log lacks, run `charkoni rebuild`.");
    }

    private static UnsafeLog beyondRebuilding(String how) {
        return unsafe(how, "Keep it, and restore a backup into a new directory with `charkoni restore`.");
    }

    private static UnsafeLog unsafe(String how, String advice) {
        return new UnsafeLog("the log is not the one that this store was built from: " + how
                + ". The store is untouched, and may be the last copy. " + advice);
    }

    private RawRecord recordAt(TopicPartition name, long offset) {
        consumer.seek(name, offset);
        List<ConsumerRecord<String, byte[]>> records = consumer.poll(PATIENCE).records(name);
        if (records.isEmpty()) {
            throw new TimeoutException("Kafka did not send offset " + offset + " of " + name);
        }
        return LogFollower.raw(records.get(0));
    }
}
