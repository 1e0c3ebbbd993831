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
import org.charkoni.contracts.log.TooNew;

/** Feeds partitions to their projections, one poll at a time. Belongs to one thread. */
final class Follower {
    private static final Duration POLL = Duration.ofMillis(500);

    private final Consumer<String, byte[]> consumer;
    private final Lookout lookout;
    private final LogHealth health;
    private final Map<TopicPartition, Feed> feeds = new LinkedHashMap<>();
    private final Map<TopicPartition, Long> endsAtStart;

    Follower(Consumer<String, byte[]> consumer, List<Feed> toFollow, Lookout lookout, LogHealth health) {
        this.lookout = lookout;
        this.consumer = consumer;
        this.health = health;
        toFollow.forEach(feed -> feeds.put(nameOf(feed.partition()), feed));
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
            ConsumerRecords<String, byte[]> polled = consumer.poll(POLL);
            if (!polled.nextOffsets().isEmpty() && !isTrusted()) {
                rewindToStore();
                return;
            }
            for (TopicPartition name : polled.partitions()) {
                apply(name, polled.records(name).stream().map(Follower::raw).toList());
            }
            // Compaction can leave a partition with no record just before its end.
            polled.nextOffsets().forEach((name, next) -> {
                if (health.whyStopped(feed(name).partition()).isEmpty()) {
                    feed(name).progress().advanceTo(next.offset());
                }
            });
        } catch (OffsetOutOfRangeException e) {
            e.partitions()
                    .forEach(
                            name -> stop(
                                    name,
                                    name
                                            + " no longer holds the records that this store has read. Keep the store, which may be the last copy, and restart to learn more."));
        } catch (RuntimeException e) {
            rewindToStore();
            throw e;
        } finally {
            health.lagIs(feeds.keySet().stream()
                    .mapToLong(name -> consumer.currentLag(name).orElse(0))
                    .sum());
        }
    }

    private boolean isTrusted() throws InterruptedException {
        try {
            lookout.trust().get(POLL.toMillis(), TimeUnit.MILLISECONDS);
            return true;
        } catch (ExecutionException | TimeoutException e) {
            return false;
        }
    }

    private void apply(TopicPartition name, List<RawRecord> records) {
        Feed feed = feed(name);
        Batch batch = new Batch(feed.partition(), records);
        try {
            feed.apply(batch);
        } catch (TooNew tooNew) {
            feed.apply(batch.before(tooNew.offset()));
            stop(
                    name,
                    "Upgrade me: %s has a record from a later release at offset %d (%s)."
                            .formatted(name, tooNew.offset(), tooNew.getMessage()));
        }
    }

    private void stop(TopicPartition name, String why) {
        consumer.pause(List.of(name));
        health.stop(feed(name).partition(), why);
    }

    private void noteCatchingUp() {
        if (!health.hasCaughtUp()
                && feeds.entrySet().stream().allMatch(feed -> isCaughtUp(feed.getKey(), feed.getValue()))) {
            health.markCaughtUp();
        }
    }

    private boolean isCaughtUp(TopicPartition name, Feed feed) {
        return feed.progress().nextOffset() >= endsAtStart.getOrDefault(name, 0L);
    }

    private void rewindToStore() {
        feeds.forEach((name, feed) -> consumer.seek(name, feed.progress().nextOffset()));
    }

    private Feed feed(TopicPartition name) {
        return Objects.requireNonNull(feeds.get(name));
    }
}
