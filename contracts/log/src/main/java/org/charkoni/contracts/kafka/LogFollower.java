package org.charkoni.contracts.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.CommitListener;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.RecordTooNew;
import org.charkoni.contracts.log.StoreMovedBack;
import org.charkoni.contracts.log.StoreUnavailable;
import org.charkoni.contracts.log.Topic;
import org.jspecify.annotations.Nullable;

/** Feeds partitions to their projections, one poll at a time. One thread polls; any may ask how far it has got. */
public final class LogFollower {
    private static final System.Logger LOG = System.getLogger(LogFollower.class.getName());
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration POLL_WHILE_PENDING = Duration.ofMillis(10);
    private static final Duration STORE_CHECKS_APART = Duration.ofSeconds(1);

    private final Consumer<String, byte[]> consumer;
    private final Map<Projection, List<Partition>> projections;
    private final CommitListener commitListener;
    private final LogHealth health;
    private final BooleanSupplier topicsAreVerified;
    private final LongSupplier nanoTime;
    private final Map<TopicPartition, PartitionProcessor> processors = new LinkedHashMap<>();
    private final Map<Topic, List<Partition>> partitions = new EnumMap<>(Topic.class);
    private Map<TopicPartition, Long> endsAtResume = Map.of();
    private boolean resumed;
    private long storesCheckedAt;

    /**
     * @param projections each with the partitions that it follows
     * @param topicsAreVerified asked before anything that was fetched is used; it may wait a moment
     */
    public LogFollower(
            Consumer<String, byte[]> consumer,
            Map<Projection, List<Partition>> projections,
            CommitListener commitListener,
            LogHealth health,
            BooleanSupplier topicsAreVerified,
            LongSupplier nanoTime) {
        this.consumer = consumer;
        this.projections = projections;
        this.commitListener = commitListener;
        this.health = health;
        this.topicsAreVerified = topicsAreVerified;
        this.nanoTime = nanoTime;
        projections.forEach((projection, followed) -> {
            partitions.put(projection.topic(), followed);
            followed.forEach(partition ->
                    processors.put(nameOf(partition), new PartitionProcessor(partition, projection, commitListener)));
        });
    }

    static TopicPartition nameOf(Partition partition) {
        return new TopicPartition(partition.topic().kafkaName(), partition.number());
    }

    static RawRecord raw(ConsumerRecord<String, byte[]> record) {
        Header citedBy = record.headers().lastHeader(KafkaLog.CITED_BY_HEADER);
        String stream = citedBy == null || citedBy.value() == null ? null : new String(citedBy.value(), UTF_8);
        return new RawRecord(record.offset(), record.key(), record.value(), RawRecord.streamOf(stream));
    }

    List<Partition> partitions(Topic topic) {
        return partitions.getOrDefault(topic, List.of());
    }

    /** Empty if the key's partition is not followed. */
    Optional<Partition> partitionOf(Topic topic, UUID key) {
        return partitions(topic).stream()
                .findFirst()
                .map(any ->
                        processors.get(new TopicPartition(topic.kafkaName(), Partition.numberFor(key, any.count()))))
                .map(PartitionProcessor::partition);
    }

    public OffsetTracker offsets(Partition partition) {
        return processor(nameOf(partition)).offsets();
    }

    /** Throws if Kafka or a store is away. The records that were not applied then come again at the next call. */
    public void poll() {
        if (!resumed) {
            resume();
        }
        noteCatchingUp();
        try {
            fetchAndApply();
            checkStoresIfDue();
        } catch (StoreMovedBack e) {
            health.storeMovedBack();
            resumed = false;
            LOG.log(
                    Level.WARNING,
                    "The store has lost commits, and will read them from the log again: " + e.getMessage());
        } finally {
            health.lagIs(processors.keySet().stream()
                    .mapToLong(name -> Math.max(0, consumer.currentLag(name).orElse(0)))
                    .sum());
        }
    }

    /** Goes to where the stores' checkpoints are. Throws {@link UnsafeLog} if they are not of this log. */
    void resume() {
        ContinuityCheck continuity = new ContinuityCheck(consumer);
        Map<Partition, Long> starts = new HashMap<>();
        projections.forEach((projection, followed) -> {
            Map<Integer, Checkpoint> stored = new HashMap<>();
            stoppingOnFailure(followed, () -> stored.putAll(projection.checkpoints()));
            followed.stream()
                    .filter(this::isRunning)
                    .forEach(partition ->
                            starts.put(partition, continuity.resumeAt(partition, stored.get(partition.number()))));
        });
        consumer.assign(processors.keySet());
        endsAtResume = consumer.endOffsets(processors.keySet());
        commitListener.resumed();
        starts.forEach((partition, offset) -> offsets(partition).moveTo(offset));
        rewindToStores();
        storesCheckedAt = nanoTime.getAsLong();
        resumed = true;
    }

    private void fetchAndApply() {
        try {
            boolean anyPending = processors.values().stream().anyMatch(PartitionProcessor::hasPending);
            ConsumerRecords<String, byte[]> polled = consumer.poll(anyPending ? POLL_WHILE_PENDING : POLL);
            if (!polled.nextOffsets().isEmpty() && !topicsAreVerified.getAsBoolean()) {
                rewindToStores();
                return;
            }
            long now = nanoTime.getAsLong();
            processors.forEach((name, processor) -> process(
                    processor, polled.records(name), polled.nextOffsets().get(name), now));
        } catch (OffsetOutOfRangeException e) {
            e.partitions()
                    .forEach(name -> stop(
                            processor(name).partition(),
                            name + " no longer holds the records that this store has read."
                                    + " Keep the store, which may be the last copy, and restart to learn more."));
        } catch (RuntimeException e) {
            rewindToStores();
            throw e;
        }
    }

    /** @param next null if the poll did not move in this partition */
    private void process(
            PartitionProcessor processor,
            List<ConsumerRecord<String, byte[]>> polled,
            @Nullable OffsetAndMetadata next,
            long now) {
        stoppingOnFailure(List.of(processor.partition()), () -> {
            if (next != null) {
                processor.add(polled.stream().map(LogFollower::raw).toList(), next.offset(), now);
            }
            if (processor.isDue(now) || !health.hasCaughtUp()) {
                processor.applyPending();
            }
        });
    }

    private void checkStoresIfDue() {
        if (nanoTime.getAsLong() - storesCheckedAt >= STORE_CHECKS_APART.toNanos()) {
            projections.forEach((projection, followed) -> stoppingOnFailure(followed, projection::checkStore));
            storesCheckedAt = nanoTime.getAsLong();
        }
    }

    /** Calls a projection, unless these partitions have all stopped. Only a store's own troubles are passed on. */
    private void stoppingOnFailure(List<Partition> affected, Runnable call) {
        List<Partition> running = affected.stream().filter(this::isRunning).toList();
        if (running.isEmpty()) {
            return;
        }
        try {
            call.run();
        } catch (StoreUnavailable | StoreMovedBack e) {
            throw e;
        } catch (RecordTooNew tooNew) {
            running.forEach(partition -> stop(
                    partition,
                    "Upgrade me: %s has a record from a later release at offset %d (%s)."
                            .formatted(partition, tooNew.offset(), tooNew.getMessage())));
        } catch (RuntimeException bug) {
            LOG.log(Level.ERROR, "The projection of " + running + " has failed", bug);
            running.forEach(partition -> stop(
                    partition,
                    ("%s is stopped at offset %d by a fault in this service (%s). No record was passed over."
                                    + " Report the trace in the service's log, and restart it to try again.")
                            .formatted(
                                    partition,
                                    offsets(partition).nextOffset(),
                                    bug.getClass().getSimpleName())));
        }
    }

    private void stop(Partition partition, String why) {
        health.stop(partition, why);
        processor(nameOf(partition)).discardPending();
        pauseStopped();
    }

    private void pauseStopped() {
        consumer.pause(consumer.assignment().stream()
                .filter(name -> !isRunning(processor(name).partition()))
                .toList());
    }

    private boolean isRunning(Partition partition) {
        return health.whyStopped(partition).isEmpty();
    }

    private void noteCatchingUp() {
        if (!health.hasCaughtUp() && processors.keySet().stream().allMatch(this::isCaughtUp)) {
            health.markCaughtUp();
        }
    }

    private boolean isCaughtUp(TopicPartition name) {
        PartitionProcessor processor = processor(name);
        return isRunning(processor.partition())
                && processor.offsets().nextOffset() >= endsAtResume.getOrDefault(name, 0L);
    }

    private void rewindToStores() {
        processors.forEach((name, processor) -> {
            processor.discardPending();
            consumer.seek(name, processor.offsets().nextOffset());
        });
        pauseStopped();
    }

    private PartitionProcessor processor(TopicPartition name) {
        return Objects.requireNonNull(processors.get(name));
    }
}
