package org.charkoni.contracts.kafka;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsResult;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.log.Unavailable;
import org.jspecify.annotations.Nullable;

/** One instance's connection to Kafka: it follows the topics into their projections, and appends to them. */
public final class KafkaLog implements Log, AutoCloseable {
    private static final String KAFKA_SILENT = "Kafka did not answer.";
    private static final String STORE_BEHIND = "This service's store is behind the log.";

    private final Admin admin;
    private final Producer<String, byte[]> producer;
    private final Lookout lookout;
    private final Following following;
    private final LogHealth health;

    private KafkaLog(
            KafkaSettings settings, List<Projection> projections, LogHealth health, Consumer<UnsafeLog> onUnsafe) {
        this.admin = settings.admin();
        this.producer = settings.producer();
        Topics topics = new Topics(admin);
        this.lookout = new Lookout(topics, health);
        this.following = new Following(settings, topics, lookout, projections, health, onUnsafe);
        this.health = health;
    }

    /**
     * Returns at once, whether or not Kafka is up; {@code health} says when the stores have caught up.
     *
     * @param projections one for each topic that this instance appends to or reads
     * @param onUnsafe told if the log fails its checks at start, after which nothing is followed
     */
    public static KafkaLog follow(
            KafkaSettings settings, List<Projection> projections, LogHealth health, Consumer<UnsafeLog> onUnsafe) {
        KafkaLog log = new KafkaLog(settings, projections, health, onUnsafe);
        log.following.start();
        return log;
    }

    @Override
    public void append(Topic topic, Map<UUID, byte @Nullable []> records, Deadline deadline) {
        long began = System.nanoTime();
        List<Feed> feeds = feeds(topic, deadline);
        List<Long> readBefore = positions(feeds);
        List<Future<RecordMetadata>> sent = new ArrayList<>();
        for (Map.Entry<UUID, byte @Nullable []> record : records.entrySet()) {
            int partition = feedOf(record.getKey(), feeds).partition().number();
            Future<RecordMetadata> ack = send(new ProducerRecord<>(
                    topic.kafkaName(), partition, record.getKey().toString(), record.getValue()));
            if (ack.isDone()) {
                await(ack, deadline, KAFKA_SILENT); // Do not block on every one of many records when Kafka is down.
            }
            sent.add(ack);
        }
        for (Future<RecordMetadata> ack : sent) {
            RecordMetadata where = await(ack, deadline, KAFKA_SILENT);
            requireNotBehind(where.offset(), readBefore.get(where.partition()));
            await(feeds.get(where.partition()).progress().reaching(where.offset() + 1), deadline, STORE_BEHIND);
        }
        health.appendTook(Duration.ofNanos(System.nanoTime() - began));
    }

    @Override
    public void catchUp(Topic topic, UUID key, Deadline deadline) {
        catchUp(List.of(feedOf(key, feeds(topic, deadline))), deadline);
    }

    @Override
    public void catchUp(Topic topic, Deadline deadline) {
        catchUp(feeds(topic, deadline), deadline);
    }

    private void catchUp(List<Feed> feeds, Deadline deadline) {
        Map<TopicPartition, OffsetSpec> wanted = new HashMap<>();
        feeds.forEach(feed -> wanted.put(Follower.nameOf(running(feed).partition()), OffsetSpec.latest()));
        List<Long> readBefore = positions(feeds);
        ListOffsetsResult ends = admin.listOffsets(wanted);
        for (int i = 0; i < feeds.size(); i++) {
            Feed feed = feeds.get(i);
            long end = await(ends.partitionResult(Follower.nameOf(feed.partition())), deadline, KAFKA_SILENT)
                    .offset();
            requireNotBehind(end, readBefore.get(i));
            await(feed.progress().reaching(end), deadline, STORE_BEHIND);
        }
    }

    /** Refuses at once what is known to be hopeless, so that an outage ties up no threads. */
    private List<Feed> feeds(Topic topic, Deadline deadline) {
        List<Feed> feeds = following.feeds(topic);
        if (feeds.isEmpty() || !health.hasCaughtUp()) {
            throw new Unavailable("This service has not caught up with the log yet.").raised();
        }
        health.whyUnsafe().ifPresent(why -> {
            throw new Unavailable(why).raised();
        });
        if (!health.kafkaAnswers()) {
            throw new Unavailable(KAFKA_SILENT).raised();
        }
        await(lookout.trust(), deadline, KAFKA_SILENT);
        if (deadline.nanosLeft() == 0) {
            throw new Unavailable("Earlier requests took up this one's time.").raised();
        }
        return feeds;
    }

    private static List<Long> positions(List<Feed> feeds) {
        return feeds.stream().map(feed -> feed.progress().nextOffset()).toList();
    }

    /** A log that ends before what the store has read is another log, and having passed its end proves nothing. */
    private void requireNotBehind(long endOfLog, long readBefore) {
        if (endOfLog < readBefore) {
            lookout.doubt();
            throw new Unavailable("Kafka has fewer records than this service has read.").raised();
        }
    }

    private Feed feedOf(UUID key, List<Feed> feeds) {
        return running(feeds.get(Partition.numberFor(key, feeds.size())));
    }

    private Feed running(Feed feed) {
        health.whyStopped(feed.partition()).ifPresent(why -> {
            throw new Unavailable(why).raised();
        });
        return feed;
    }

    private Future<RecordMetadata> send(ProducerRecord<String, byte[]> record) {
        try {
            return producer.send(record);
        } catch (KafkaException | IllegalStateException e) {
            throw new Unavailable(KAFKA_SILENT).raised();
        }
    }

    private static <T> T await(Future<T> future, Deadline deadline, String otherwise) {
        try {
            return future.get(deadline.nanosLeft(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unavailable("The service is stopping.").raised();
        } catch (ExecutionException | TimeoutException e) {
            throw new Unavailable(otherwise).raised();
        }
    }

    @Override
    public void close() {
        following.close();
        producer.close(Duration.ofSeconds(2));
        admin.close(Duration.ZERO);
    }
}
