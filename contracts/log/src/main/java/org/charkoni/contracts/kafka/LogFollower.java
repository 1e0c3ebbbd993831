package org.charkoni.contracts.kafka;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.RecordTooNew;

/** Feeds partitions to their projections, one poll at a time. Belongs to one thread. */
final class LogFollower {
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration WHILE_GATHERING = Duration.ofMillis(10);

    private final Consumer<String, byte[]> consumer;
    private final TopicMonitor topicMonitor;
    private final LogHealth health;
    private final Map<TopicPartition, PartitionProcessor> feeds = new LinkedHashMap<>();
    private final Map<TopicPartition, PendingBatch> gathered = new LinkedHashMap<>();
    private final Map<TopicPartition, Long> endsAtStart;

    LogFollower(
            Consumer<String, byte[]> consumer,
            List<PartitionProcessor> toFollow,
            TopicMonitor topicMonitor,
            LogHealth health) {
        this.topicMonitor = topicMonitor;
        this.consumer = consumer;
        this.health = health;
        toFollow.forEach(processor -> feeds.put(nameOf(processor.partition()), processor));

        consumer.assign(feeds.keySet());
        rewindToStore();
        endsAtStart = consumer.endOffsets(feeds.keySet());
    }

    static TopicPartition nameOf(Partition partition) {
        return new TopicPartition(partition.topic().kafkaName(), partition.number());
    }

    static RawRecord raw(ConsumerRecord<String, byte[]> record) {
        return new RawRecord(record.offset(), record.key(), record.value());
    }

    /** If a store throws, the records that it did not take come again at the next call. */
    void poll() throws InterruptedException {
        noteCatchingUp();
        try {

            ConsumerRecords<String, byte[]> polled = consumer.poll(gathered.isEmpty() ? POLL : WHILE_GATHERING);
            if (!polled.nextOffsets().isEmpty() && !isTrusted()) {
                rewindToStore();
                return;
            }
            long now = System.nanoTime();
            polled.nextOffsets().forEach((name, next) -> gather(name, polled.records(name), next.offset(), now));
            applyWhatIsDue(now);
        } catch (OffsetOutOfRangeException e) {
            e.partitions().forEach(this::stopForLostRecords);
        } catch (RuntimeException e) {
            rewindToStore();
            throw e;
        } finally {
            health.lagIs(feeds.keySet().stream()
                    .mapToLong(name -> Math.max(0, consumer.currentLag(name).orElse(0)))
                    .sum());
        }
    }

    private boolean isTrusted() throws InterruptedException {
        try {
            topicMonitor.trust().get(POLL.toMillis(), TimeUnit.MILLISECONDS);
            return true;
        } catch (ExecutionException | TimeoutException e) {
            return false;
        }
    }

    private void gather(TopicPartition name, List<ConsumerRecord<String, byte[]>> polled, long next, long nanoTime) {
        gathered.computeIfAbsent(name, unused -> new PendingBatch(feed(name), nanoTime))
                .add(polled.stream().map(LogFollower::raw).toList(), next);
    }

    private void applyWhatIsDue(long nanoTime) {
        for (TopicPartition name : feeds.keySet()) {
            PendingBatch pending = gathered.get(name);
            if (pending != null && (pending.isDue(nanoTime) || !health.hasCaughtUp())) {
                gathered.remove(name);
                apply(name, pending);
            }
        }
    }

    private void apply(TopicPartition name, PendingBatch pending) {
        PartitionProcessor processor = feed(name);
        Batch batch = pending.batch();
        try {
            processor.apply(batch);
            if (health.whyStopped(processor.partition()).isEmpty()) {
                processor.progress().advanceTo(pending.nextOffset());
            }
        } catch (RecordTooNew tooNew) {
            processor.apply(batch.before(tooNew.offset()));
            stop(
                    name,
                    "Upgrade me: %s has a record from a later release at offset %d (%s)."
                            .formatted(name, tooNew.offset(), tooNew.getMessage()));
        }
    }

    private void stopForLostRecords(TopicPartition name) {
        stop(
                name,
                name + " no longer holds the records that this store has read."
                        + " Keep the store, which may be the last copy, and restart to learn more.");
    }

    private void stop(TopicPartition name, String why) {
        consumer.pause(List.of(name));
        health.stop(feed(name).partition(), why);
    }

    private void noteCatchingUp() {
        if (!health.hasCaughtUp()
                && feeds.entrySet().stream()
                        .allMatch(processor -> isCaughtUp(processor.getKey(), processor.getValue()))) {

            health.markCaughtUp();
        }
    }

    private boolean isCaughtUp(TopicPartition name, PartitionProcessor processor) {
        return processor.progress().nextOffset() >= endsAtStart.getOrDefault(name, 0L);
    }

    private void rewindToStore() {
        gathered.clear();
        feeds.forEach(
                (name, processor) -> consumer.seek(name, processor.progress().nextOffset()));
    }

    private PartitionProcessor feed(TopicPartition name) {
        return Objects.requireNonNull(feeds.get(name));
    }
}
