package org.charkoni.deploy.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.charkoni.contracts.kafka.Topics;
import org.charkoni.contracts.log.Topic;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.installation.DirectoryLock;
import org.charkoni.deploy.installation.Failure;
import org.charkoni.deploy.installation.StandaloneBroker;
import org.charkoni.servers.Directories;
import org.jspecify.annotations.Nullable;

/** Makes an installation from a backup. Each stream's records go to one partition, in their order. */
public final class Restore {

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final long RETRY_MILLIS = 200;

    /** The broker syncs once a batch. */
    private static final int BATCH_BYTES = 1 << 20;

    private Restore() {}

    /** The log and the keys are made aside and moved into place at the end, so a failure leaves no installation. */
    public static BackupContents into(DataDirectory data, Path file, int partitions)
            throws IOException, InterruptedException {
        data.requireEmpty();
        BackupReader.check(file);
        try (DirectoryLock claim = DirectoryLock.on(data)) {
            data.requireEmpty();
            DataDirectory draft = claim.draft();
            BackupContents contents;
            try (StandaloneBroker broker = StandaloneBroker.start(claim, draft)) {
                createTopics(broker.address(), partitions);
                contents = copy(file, broker.address(), Directories.createPrivate(draft.keys()));
            } catch (KafkaException | ExecutionException e) {
                throw new Failure("Kafka did not take the log, so nothing was restored: " + e.getMessage(), e);
            }
            claim.adopt(draft);
            return contents;
        }
    }

    private static void createTopics(String kafka, int partitions) throws ExecutionException, InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try (Admin admin = KafkaSettings.of(kafka).admin()) {
            while (true) {
                try {
                    new Topics(admin).createMissing(partitions);
                    return;
                } catch (ExecutionException e) {
                    if (System.nanoTime() - deadline > 0) {
                        throw e;
                    }
                    Thread.sleep(RETRY_MILLIS);
                }
            }
        }
    }

    private static BackupContents copy(Path file, String kafka, Path keys) throws IOException, ExecutionException {
        AtomicReference<@Nullable Exception> failure = new AtomicReference<>();
        Producer<String, byte[]> producer = producer(kafka);
        try {
            BackupContents contents = BackupReader.read(file, entry -> {
                if (entry.topic().isEmpty()) {
                    writeKey(keys.resolve(entry.name()), entry.bytes());
                } else if (failure.get() == null) {
                    send(producer, entry, failure);
                }
            });
            producer.flush();
            if (failure.get() != null) {
                throw new ExecutionException(failure.get());
            }
            return contents;
        } finally {
            producer.close(Duration.ZERO);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback hears of a failure.
    private static void send(
            Producer<String, byte[]> producer, BackupEntry entry, AtomicReference<@Nullable Exception> failure) {
        producer.send(
                new ProducerRecord<>(entry.kind(), entry.name(), entry.bytes()),
                (where, thrown) -> failure.compareAndSet(null, thrown));
    }

    private static void writeKey(Path file, byte[] key) throws IOException {
        Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Files.write(file, key, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
    }

    /** The services' producer must fail within a request's deadline. This one can wait, and fill its batches. */
    private static Producer<String, byte[]> producer(String kafka) {
        return new KafkaProducer<>(
                Map.of(
                        ProducerConfig.BOOTSTRAP_SERVERS_CONFIG,
                        kafka,
                        ProducerConfig.ACKS_CONFIG,
                        "all",
                        ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG,
                        true,
                        // A new topic may refuse a first batch and take the second, which would then come first.
                        ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION,
                        1,
                        ProducerConfig.BATCH_SIZE_CONFIG,
                        BATCH_BYTES,
                        ProducerConfig.MAX_REQUEST_SIZE_CONFIG,
                        Topic.MAX_RECORD_BYTES),
                new StringSerializer(),
                new ByteArraySerializer());
    }
}
