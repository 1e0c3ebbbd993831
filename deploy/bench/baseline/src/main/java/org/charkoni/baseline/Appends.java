package org.charkoni.baseline;

import jakarta.inject.Singleton;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Appends records of a given size with the services' own Kafka settings, and answers with their offsets. */
@Path("records")
@Singleton
public class Appends {
    private final String topic;
    private final Producer<String, byte[]> producer;
    private final Consumer<String, byte[]> consumer;
    private final Map<String, CompletableFuture<Long>> unread = new ConcurrentHashMap<>();
    private final AtomicBoolean reading = new AtomicBoolean();

    Appends(
            @ConfigProperty(name = "kafka.bootstrap.servers") String servers,
            @ConfigProperty(name = "baseline.topic") String topic) {
        this.topic = topic;
        producer = KafkaSettings.of(servers).producer();
        consumer = KafkaSettings.of(servers).consumer();
        // With the topic's metadata at hand, sending never blocks the event loop.
        producer.partitionsFor(topic);
    }

    @POST
    @Path("{size}")
    public CompletionStage<Long> append(@PathParam("size") int size, byte[] request) {
        return send(newKey(), size, request);
    }

    /** Also waits until a consumer has the record. None runs until this is first called, so it costs the other nothing. */
    @POST
    @Path("{size}/read-back")
    public CompletionStage<Long> appendAndRead(@PathParam("size") int size, byte[] request) {
        if (!reading.getAndSet(true)) {
            startReading();
        }
        String key = newKey();
        CompletableFuture<Long> read = new CompletableFuture<>();
        unread.put(key, read);
        return send(key, size, request).thenCompose(acknowledged -> read);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback has the outcome.
    private CompletionStage<Long> send(String key, int size, byte[] request) {
        CompletableFuture<Long> acknowledged = new CompletableFuture<>();
        producer.send(new ProducerRecord<>(topic, 0, key, Arrays.copyOf(request, size)), (where, failure) -> {
            if (failure == null) {
                acknowledged.complete(where.offset());
            } else {
                acknowledged.completeExceptionally(failure);
            }
        });
        return acknowledged;
    }

    private void startReading() {
        TopicPartition partition = new TopicPartition(topic, 0);
        consumer.assign(List.of(partition));
        consumer.seek(
                partition,
                Objects.requireNonNull(consumer.endOffsets(List.of(partition)).get(partition)));
        Thread reader = new Thread(this::read, "reader");
        reader.setDaemon(true);
        reader.start();
    }

    private void read() {
        while (true) {
            for (ConsumerRecord<String, byte[]> record : consumer.poll(Duration.ofSeconds(1))) {
                CompletableFuture<Long> waiter = unread.remove(record.key());
                if (waiter != null) {
                    waiter.complete(record.offset());
                }
            }
        }
    }

    private static String newKey() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return new UUID(random.nextLong(), random.nextLong()).toString();
    }
}
