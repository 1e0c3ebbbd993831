package org.charkoni.contracts.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.MockProducer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.refusal.Refused;
import org.junit.jupiter.api.Test;

/** The first producer fails for good, in each way that one can. Any later one works. */
class RecordSenderTest {
    private static final Partition PARTITION = new Partition(Topic.GAMES, "id", 0, 1);

    private final List<MockProducer<String, byte[]>> made = new ArrayList<>();
    private final RecordSender sender = new RecordSender(() -> {
        made.add(new MockProducer<>(!made.isEmpty(), null, new StringSerializer(), new ByteArraySerializer()));
        return made.get(made.size() - 1);
    });

    @Test
    void aProducerWhoseRecordsOnlyTimeOutIsReplacedOnce() {
        List<CompletableFuture<Long>> stuck = List.of(send(), send());
        made.get(0).errorNext(new TimeoutException("It never got its producer id"));

        assertThat(send()).isCompletedWithValue(1L);
        made.get(0).errorNext(new TimeoutException("Nor had it for this one"));
        assertThat(send()).isCompletedWithValue(2L);
        assertThat(stuck).allMatch(CompletableFuture::isCompletedExceptionally);
        await().until(made.get(0)::closed);
    }

    @Test
    void soIsOneThatThrows() {
        made.get(0).sendException = new KafkaException("It is in an error state");

        assertThatThrownBy(this::send).isInstanceOf(Refused.class);
        assertThat(send()).isCompletedWithValue(1L);
    }

    private CompletableFuture<Long> send() {
        return sender.send(PARTITION, UUID.randomUUID(), new byte[1], List.of());
    }
}
