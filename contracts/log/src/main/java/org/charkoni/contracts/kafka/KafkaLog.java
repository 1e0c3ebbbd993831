package org.charkoni.contracts.kafka;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsResult;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.ApiException;
import org.apache.kafka.common.errors.RetriableException;
import org.charkoni.contracts.log.CommitListener;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.log.Unavailable;
import org.charkoni.contracts.refusal.Refused;
import org.jspecify.annotations.Nullable;

/** One instance's connection to Kafka: it follows the topics into their projections, and appends to them. */
public final class KafkaLog implements Log, AutoCloseable {
    static final String KAFKA_SILENT = "Kafka did not answer.";
    private static final String STORE_BEHIND = "This service's store is behind the log.";

    private final Admin admin;
    private final RecordSender sender;
    private final TopicMonitor topicMonitor;
    private final FollowerThread followerThread;
    private final LogHealth health;

    private KafkaLog(
            KafkaSettings settings,
            List<Projection> projections,
            CommitListener commitListener,
            LogHealth health,
            Consumer<UnsafeLog> onUnsafe) {
        this.admin = settings.admin();
        this.sender = new RecordSender(settings);
        Topics topics = new Topics(admin);
        this.topicMonitor = new TopicMonitor(topics, health);
        this.followerThread =
                new FollowerThread(settings, topics, topicMonitor, projections, commitListener, health, onUnsafe);
        this.health = health;
    }

    /**
     * Returns at once, whether or not Kafka is up; {@code health} says when the stores have caught up.
     *
     * @param projections one for each topic that this instance appends to or reads
     * @param onUnsafe told if the log fails its checks at start, after which nothing is followed
     */
    public static KafkaLog follow(
            KafkaSettings settings,
            List<Projection> projections,
            CommitListener commitListener,
            LogHealth health,
            Consumer<UnsafeLog> onUnsafe) {
        KafkaLog log = new KafkaLog(settings, projections, commitListener, health, onUnsafe);
        log.followerThread.start();
        return log;
    }

    @Override
    public void append(Topic topic, Map<UUID, byte @Nullable []> records, Deadline deadline) {
        long began = System.nanoTime();
        List<PartitionProcessor> feeds = trustedFeeds(topic, deadline);
        List<CompletableFuture<Void>> stored = new ArrayList<>();
        for (Map.Entry<UUID, byte @Nullable []> record : records.entrySet()) {
            PartitionProcessor processor = feedOf(record.getKey(), feeds);
            long readBefore = processor.progress().nextOffset();
            stored.add(readBack(
                    processor,
                    readBefore,
                    sender.send(processor.partition(), record.getKey(), record.getValue()),
                    deadline));
        }
        stored.forEach(KafkaLog::await);
        health.appendTook(Duration.ofNanos(System.nanoTime() - began));
    }

    @Override
    public void catchUp(Topic topic, UUID key, Deadline deadline) {
        catchUp(List.of(feedOf(key, trustedFeeds(topic, deadline))), deadline);
    }

    @Override
    public void catchUp(Topic topic, Deadline deadline) {
        catchUp(trustedFeeds(topic, deadline), deadline);
    }

    private void catchUp(List<PartitionProcessor> feeds, Deadline deadline) {
        Map<TopicPartition, OffsetSpec> wanted = new HashMap<>();
        feeds.forEach(
                processor -> wanted.put(LogFollower.nameOf(running(processor).partition()), OffsetSpec.latest()));
        List<Long> readBefore = feeds.stream()
                .map(processor -> processor.progress().nextOffset())
                .toList();
        ListOffsetsResult ends = admin.listOffsets(wanted);
        for (int i = 0; i < feeds.size(); i++) {
            PartitionProcessor processor = feeds.get(i);
            CompletableFuture<Long> end = ends.partitionResult(LogFollower.nameOf(processor.partition()))
                    .toCompletionStage()
                    .thenApply(ListOffsetsResultInfo::offset)
                    .toCompletableFuture();
            await(readBack(processor, readBefore.get(i), end, deadline));
        }
    }

    /** Completes once Kafka has named an offset and the store has read up to it, or fails at the deadline. */
    private CompletableFuture<Void> readBack(
            PartitionProcessor processor, long readBefore, CompletableFuture<Long> end, Deadline deadline) {
        return end.thenCompose(offset -> {
                    requireNotBehind(offset, readBefore);
                    return processor.progress().reaching(offset);
                })
                .orTimeout(deadline.nanosLeft(), TimeUnit.NANOSECONDS)
                .exceptionally(failure -> {
                    throw refusalFor(failure, end.isDone() && !end.isCompletedExceptionally());
                });
    }

    private static Refused refusalFor(Throwable failure, boolean kafkaAnswered) {
        Throwable cause = failure.getCause();
        if (cause instanceof Refused refused) {
            return refused;
        }
        if (cause instanceof ApiException && !(cause instanceof RetriableException)) {
            return new Unavailable(
                            "Kafka refused it (%s).".formatted(cause.getClass().getSimpleName()))
                    .raised();
        }
        return new Unavailable(kafkaAnswered ? STORE_BEHIND : KAFKA_SILENT).raised();
    }

    private List<PartitionProcessor> trustedFeeds(Topic topic, Deadline deadline) {
        List<PartitionProcessor> feeds = feeds(topic);
        awaitTrust(deadline);
        if (deadline.nanosLeft() == 0) {
            throw new Unavailable("Earlier requests took up this one's time.").raised();
        }
        return feeds;
    }

    /** Refuses at once what is known to be hopeless, so that an outage ties up no threads. */
    private List<PartitionProcessor> feeds(Topic topic) {
        List<PartitionProcessor> feeds = followerThread.feeds(topic);
        if (feeds.isEmpty() || !health.hasCaughtUp()) {
            throw new Unavailable("This service has not caught up with the log yet.").raised();
        }
        health.whyUnsafe().ifPresent(why -> {
            throw new Unavailable(why).raised();
        });
        if (!health.kafkaAnswers()) {
            throw new Unavailable(KAFKA_SILENT).raised();
        }

        return feeds;
    }

    /** A log that ends before what the store has read is another log, and having passed its end proves nothing. */
    private void requireNotBehind(long endOfLog, long readBefore) {
        if (endOfLog < readBefore) {
            topicMonitor.doubt();
            throw new Unavailable("Kafka has fewer records than this service has read.").raised();
        }
    }

    private PartitionProcessor feedOf(UUID key, List<PartitionProcessor> feeds) {
        return running(feeds.get(Partition.numberFor(key, feeds.size())));
    }

    private PartitionProcessor running(PartitionProcessor processor) {
        health.whyStopped(processor.partition()).ifPresent(why -> {
            throw new Unavailable(why).raised();
        });
        return processor;
    }

    private void awaitTrust(Deadline deadline) {
        try {
            topicMonitor.trust().get(deadline.nanosLeft(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            throw Unavailable.interrupted();
        } catch (ExecutionException | TimeoutException e) {
            throw new Unavailable(KAFKA_SILENT).raised();
        }
    }

    private static void await(CompletableFuture<Void> readBack) {
        try {
            readBack.get();
        } catch (InterruptedException e) {
            throw Unavailable.interrupted();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof Refused refused ? refused : new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        followerThread.close();
        sender.close();
        admin.close(Duration.ZERO);
    }
}
