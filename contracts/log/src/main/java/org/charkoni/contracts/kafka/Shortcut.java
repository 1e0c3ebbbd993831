package org.charkoni.contracts.kafka;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.RawRecord;

/**
 * Feeds the stores from receipts while this instance is busy writing, which spares the broker a fetch for every append
 * and the writers the wait for it. Belongs to the follower's thread.
 */
final class Shortcut {
    private static final Duration FOR_A_RECEIPT = Duration.ofMillis(3);

    /** While receipts feed the store, this is how late it can hear of the other partitions. */
    private static final Duration FETCHES_APART = Duration.ofMillis(40);

    private final Consumer<String, byte[]> consumer;
    private final Receipts receipts;
    private final TopicMonitor topicMonitor;
    private final Function<TopicPartition, PartitionProcessor> feeds;

    /** The last record taken from a receipt, until it has been fetched too. */
    private final Map<TopicPartition, RawRecord> unconfirmed = new HashMap<>();

    Shortcut(
            Consumer<String, byte[]> consumer,
            Receipts receipts,
            TopicMonitor topicMonitor,
            Function<TopicPartition, PartitionProcessor> feeds) {
        this.consumer = consumer;
        this.receipts = receipts;
        this.topicMonitor = topicMonitor;
        this.feeds = feeds;
    }

    /** Returns when it is time to fetch. The consumer then stands at the last record taken from each partition. */
    void takeIfBusy() throws InterruptedException {
        if (!receipts.areBusy()) {
            return;
        }
        long began = System.nanoTime();
        Set<TopicPartition> moved = new HashSet<>();
        try {
            while (System.nanoTime() - began < FETCHES_APART.toNanos()) {
                List<Batch> batches =
                        receipts.take(partition -> nextOffset(LogFollower.nameOf(partition)), FOR_A_RECEIPT);
                if (batches.isEmpty() || !topicMonitor.trust().isDone()) {
                    break;
                }
                for (Batch batch : batches) {
                    TopicPartition name = LogFollower.nameOf(batch.partition());
                    feeds.apply(name).applyInHaste(batch);
                    moved.add(name);
                    unconfirmed.put(name, batch.records().get(batch.records().size() - 1));
                }
            }
        } finally {
            for (TopicPartition name : moved) {
                // Read again, the last record shows a truncated log: now by its bytes, later by its leader's epoch.
                consumer.seek(name, nextOffset(name) - 1);
                feeds.apply(name).projection().settle();
            }
        }
    }

    /** False if a fetch has brought another record at the offset of the last that was taken. Each is checked once. */
    boolean confirm(TopicPartition name, List<ConsumerRecord<String, byte[]>> fetched) {
        RawRecord taken = unconfirmed.remove(name);
        return taken == null
                || fetched.isEmpty()
                || fetched.get(0).offset() != taken.offset()
                || Arrays.equals(fetched.get(0).value(), taken.value());
    }

    private long nextOffset(TopicPartition name) {
        return feeds.apply(name).progress().nextOffset();
    }
}
