package org.charkoni.servers;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** A Kafka broker in this JVM. It creates no topics by itself. */
public final class Broker implements AutoCloseable {
    /** Held here because the JDK forgets the level of a logger that nobody refers to. */
    private static final List<Logger> KAFKA_LOGGERS = Stream.of("kafka", "org.apache.kafka", "state.change.logger")
            .map(Logger::getLogger)
            .toList();

    private final BrokerSettings settings;
    private final KafkaRaftServer server;
    private final boolean temporary;

    private Broker(BrokerSettings settings, Properties further, boolean temporary) {
        this.settings = settings;
        this.temporary = temporary;
        KAFKA_LOGGERS.forEach(logger -> logger.setLevel(Level.WARNING));
        formatIfNew(settings);
        Properties kafka = settings.toProperties();
        kafka.putAll(further);
        server = new KafkaRaftServer(KafkaConfig.fromProps(kafka, false), Time.SYSTEM);
        server.startup();
    }

    /** Returns once the broker takes requests. The same settings start it again with its data. */
    public static Broker start(BrokerSettings settings) {
        return new Broker(settings, new Properties(), false);
    }

    /** A broker whose data is deleted when it is closed. */
    public static Broker temporary() {
        return new Broker(BrokerSettings.single(Directories.temporary("charkoni-kafka")), new Properties(), true);
    }

    /** Takes {@link BrokerSettings#toArguments}. */
    public static void main(String[] arguments) {
        run(arguments, new Properties());
    }

    /** Runs a broker until the JVM is told to stop, with {@code further} settings of Kafka's in place of ours. */
    public static void run(String[] arguments, Properties further) {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            // The threads of a half-started broker would keep the JVM alive.
            thread.getThreadGroup().uncaughtException(thread, failure);
            Runtime.getRuntime().halt(1);
        });
        Broker broker = new Broker(BrokerSettings.fromArguments(arguments), further, false);
        Runtime.getRuntime().addShutdownHook(new Thread(broker::close, "stop-broker"));
        broker.server.awaitShutdown();
    }

    public String bootstrapServers() {
        return settings.bootstrapServers();
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
        if (temporary) {
            Directories.delete(settings.directory());
        }
    }

    private static void formatIfNew(BrokerSettings settings) {
        Path directory = settings.directory();
        if (Files.exists(directory.resolve("meta.properties"))) {
            return;
        }
        try {
            Directories.createPrivate(directory);
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))
                    .setNodeId(settings.nodeId())
                    .setClusterId(settings.clusterId())
                    .setDirectories(List.of(directory.toString()))
                    .setMetadataLogDirectory(directory.toString())
                    .setControllerListenerName(BrokerSettings.CONTROLLER)
                    .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                    .run();
        } catch (Exception e) {
            throw new CannotStart("Kafka cannot set up its log in %s: %s".formatted(directory, e), e);
        }
    }
}
