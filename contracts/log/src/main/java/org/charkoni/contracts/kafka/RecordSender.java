package org.charkoni.contracts.kafka;

import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.TimeoutException;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Unavailable;
import org.jspecify.annotations.Nullable;

/** Hands records to Kafka. */
final class RecordSender implements AutoCloseable {

    private final Producer<String, byte[]> producer;

    RecordSender(KafkaSettings settings) {
        producer = settings.producer();
    }

    /** Completes with the offset after the record's, once it is durable. Blocks for {@code max.block.ms} at most. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback has the outcome.
    CompletableFuture<Long> send(Partition partition, UUID key, byte @Nullable [] value) {
        CompletableFuture<Long> end = new CompletableFuture<>();
        try {
            producer.send(
                    new ProducerRecord<>(partition.topic().kafkaName(), partition.number(), key.toString(), value),
                    (where, failure) -> {
                        if (failure == null) {
                            end.complete(where.offset() + 1);
                        } else {
                            end.completeExceptionally(failure);
                        }
                    });
        } catch (KafkaException | IllegalStateException e) {
            end.completeExceptionally(e);
        }
        if (end.handle((offset, failure) -> failure instanceof TimeoutException).getNow(false)) {
            throw new Unavailable(KafkaLog.KAFKA_SILENT).raised();
        }
        return end;
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(2));
    }
}
