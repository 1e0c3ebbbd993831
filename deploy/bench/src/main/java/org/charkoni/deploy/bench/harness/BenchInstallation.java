package org.charkoni.deploy.bench.harness;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.access.Scope;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.charkoni.contracts.kafka.Topics;
import org.charkoni.contracts.keys.Keys;
import org.charkoni.contracts.keys.Tokens;
import org.charkoni.contracts.log.Topic;
import org.charkoni.deploy.client.ServiceClient;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.installation.Failure;
import org.charkoni.deploy.installation.HealthReport;
import org.charkoni.deploy.installation.Installation;
import org.charkoni.deploy.installation.ListenAddresses;
import org.charkoni.deploy.installation.RunningInstallation;
import org.charkoni.deploy.installation.Service;
import org.charkoni.servers.Directories;
import org.charkoni.servers.Ports;
import org.jspecify.annotations.Nullable;

/** An installation exactly as {@code up} runs it, in a temporary directory that goes with it. */
public final class BenchInstallation implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);
    private static final String BASELINE_TOPIC = "baseline";

    private final DataDirectory data;
    private final Installation installation;
    private final RunningInstallation running;
    private final Keys keys;
    private final Tokens tokens;
    private final Set<Service> stopped = EnumSet.noneOf(Service.class);
    private @Nullable URI baseline;

    private BenchInstallation(DataDirectory data, Installation installation) throws IOException, InterruptedException {
        this.data = data;
        this.installation = installation;
        installation.startEverything();
        awaitReady();
        running = installation.announce();
        keys = Keys.createIfMissing(data.keys());
        tokens = new Tokens(keys);
    }

    /** If it fails to start, its directory stays, for the sake of the logs that the failure names. */
    public static BenchInstallation start(Consumer<String> operator) throws IOException, InterruptedException {
        DataDirectory data = new DataDirectory(Files.createTempDirectory("charkoni-bench"));
        Installation installation = Installation.open(data, new ListenAddresses(Ports.freeRun(2), false), operator);
        try {
            return new BenchInstallation(data, installation);
        } catch (InterruptedException e) {
            installation.close();
            Directories.delete(data.root());
            throw e;
        } catch (IOException | RuntimeException e) {
            installation.close();
            throw e;
        }
    }

    public RunningInstallation running() {
        return running;
    }

    public Keys keys() {
        return keys;
    }

    public KafkaSettings kafka() {
        return KafkaSettings.of(running.kafka());
    }

    public String token(Role role, Scope scope) {
        return tokens.sign(new Grant(
                UUID.randomUUID().toString(), role, scope, Instant.now().plus(Duration.ofDays(1))));
    }

    /** A client with the admin's token. */
    public ServiceClient client(Service service) {
        return new ServiceClient(running.address(service), token(Role.ADMIN, Scope.INSTALLATION));
    }

    public HealthReport health(Service service) {
        return HealthReport.of(running.address(service));
    }

    public long pid(Service service) {
        return installation.pid(service);
    }

    /** For whoever watches a service catch up, so as not to wait for ever. */
    public void requireFollowing(Service service, HealthReport health) {
        if (health.stoppage().isPresent() || ProcessHandle.of(pid(service)).isEmpty()) {
            throw new Failure("The %s has stopped following the log.".formatted(service.module()));
        }
    }

    /** The bare endpoints, started when they are first asked for, on a topic with the settings of the games'. */
    public URI baseline() throws IOException, InterruptedException {
        if (baseline == null) {
            try (Admin admin = kafka().admin()) {
                admin.createTopics(List.of(
                                new NewTopic(BASELINE_TOPIC, 1, (short) 1).configs(Topics.settings(Topic.GAMES, 1))))
                        .all()
                        .get();
            } catch (ExecutionException e) {
                throw new Failure("The baseline's topic cannot be made: " + e.getMessage(), e);
            }
            baseline = installation.startBeside(
                    "baseline", Map.of("kafka.bootstrap.servers", running.kafka(), "baseline.topic", BASELINE_TOPIC));
        }
        return baseline;
    }

    /** Returns at once. A service that runs is left alone. */
    public void start(Service service) throws IOException {
        if (stopped.remove(service)) {
            installation.start(service);
        }
    }

    public void stop(Service service) {
        installation.stop(service);
        stopped.add(service);
    }

    /** Stops both services, and leaves only the log. */
    public void dropStores() throws IOException {
        Stream.of(Service.values()).forEach(this::stop);
        installation.dropStores();
    }

    /** Waits until every service that has been started has caught up with the log. */
    public void awaitReady() throws IOException, InterruptedException {
        if (!installation.awaitReady(TIMEOUT)) {
            throw new Failure(installation.whyNotReady() + " See " + data.logs());
        }
    }

    /** Moves what the programs have printed to a directory that stays. */
    public Path keepLogs() throws IOException {
        return Files.move(data.logs(), data.root().resolveSibling(data.root().getFileName() + "-logs"));
    }

    @Override
    public void close() throws IOException {
        try {
            installation.close();
        } finally {
            Directories.delete(data.root());
        }
    }
}
