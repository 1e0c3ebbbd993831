package org.charkoni.deploy.bench.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.charkoni.contracts.log.Topic;

/** The baseline for whatever reads the log: one thread that parses each record into a tree and hashes it. */
public final class PlainConsumer {
    private static final TopicPartition GAMES = new TopicPartition(Topic.GAMES.kafkaName(), 0);
    private static final ObjectMapper PLAIN = new ObjectMapper();

    /** Keeps the compiler from finding the work useless. */
    private long digest;

    private final KafkaSettings kafka;

    public PlainConsumer(KafkaSettings kafka) {
        this.kafka = kafka;
    }

    /** Reads the games topic from end to end, with the services' own consumer settings. */
    public double recordsPerSecond() throws IOException {
        try (Consumer<String, byte[]> consumer = kafka.consumer()) {
            consumer.assign(List.of(GAMES));
            long end =
                    Objects.requireNonNull(consumer.endOffsets(List.of(GAMES)).get(GAMES));
            consumer.seek(GAMES, 0);
            MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
            long began = System.nanoTime();
            while (consumer.position(GAMES) < end) {
                for (ConsumerRecord<String, byte[]> record : consumer.poll(Duration.ofSeconds(1))) {
                    digest = 31 * digest + PLAIN.readTree(record.value()).size() + sha256.digest(record.value())[0];
                }
            }
            return end * 1e9 / (System.nanoTime() - began);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java has SHA-256", e);
        }
    }
}
