package org.charkoni.contracts.kafka;

import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.TimeoutException;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Unavailable;
import org.jspecify.annotations.Nullable;

/** Hands records to Kafka. Its producer never blocks, so an event loop may use it. */
final class RecordSender implements AutoCloseable {
    private static final long RETRY_MILLIS = 5;

    private final Producer<String, byte[]> producer;

    RecordSender(KafkaSettings settings) {
        producer = settings.producer(Duration.ZERO);
    }

    /**
     * Completes with the offset after the record's, once it is durable. Null if the producer cannot take the record
     * yet, because it must first look up the partition's leader or has no room.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback has the outcome.
    @Nullable
    CompletableFuture<Long> trySend(Partition partition, UUID key, byte @Nullable [] value) {
        CompletableFuture<Long> end = new CompletableFuture<>();
        String name = key.toString();
        try {
            producer.send(
                    new ProducerRecord<>(partition.topic().kafkaName(), partition.number(), name, value),
                    (where, failure) -> {
                        if (failure == null) {
                            end.complete(where.offset() + 1);
                        } else {
                            end.completeExceptionally(failure);
                        }
                    });
        } catch (KafkaException | IllegalStateException e) {
            throw new Unavailable(KafkaLog.KAFKA_SILENT).raised();
        }
        return end.handle((offset, failure) -> failure instanceof TimeoutException)
                        .getNow(false)
                ? null
                : end;
    }

    /** The same, but it waits a while for the producer to take the record. */
    CompletableFuture<Long> send(Partition partition, UUID key, byte @Nullable [] value) {
        Deadline deadline = new Deadline(System.nanoTime()).plus(KafkaSettings.LONGEST_BLOCK);
        do {
            CompletableFuture<Long> end = trySend(partition, key, value);
            if (end != null) {
                return end;
            }
            try {
                Thread.sleep(RETRY_MILLIS);
            } catch (InterruptedException e) {
                throw Unavailable.interrupted();
            }
        } while (deadline.nanosLeft() > 0);
        throw new Unavailable(KafkaLog.KAFKA_SILENT).raised();
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(2));
    }
}
