package org.charkoni.deploy.installation;

import java.io.IOException;
import java.io.StringWriter;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.charkoni.servers.BrokerSettings;
import org.charkoni.servers.CannotStart;
import org.charkoni.servers.ChildProcess;
import org.charkoni.servers.Directories;
import org.charkoni.servers.Postgres;

/** One run of an installation. Closing it stops whatever it has started, at any stage. */
public final class Installation implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(200);
    private static final int PROBE_TIMEOUT_MILLIS = 2_000;

    /** Ctrl-C can end a child a moment before it interrupts this process, and that is no failure. */
    private static final long SIGNAL_LAG_MILLIS = 300;

    private final DataDirectory data;
    private final Listening listening;
    private final Claim claim;
    private final Children children;
    private final Programs programs;
    private final Map<Service, Map<String, String>> settings = new EnumMap<>(Service.class);
    private final Set<Service> unready = EnumSet.noneOf(Service.class);
    private String kafka = "";

    private Installation(DataDirectory data, Listening listening, Claim claim) {
        this.data = data;
        this.listening = listening;
        this.claim = claim;
        this.children = new Children(claim);
        this.programs = new Programs(data);
    }

    /** Takes the directory and checks the ports. Starts nothing. */
    public static Installation open(DataDirectory data, Listening listening) throws IOException, InterruptedException {
        Claim claim = Claim.on(data);
        try {
            listening.reserve();
            return new Installation(data, listening, claim);
        } catch (CannotStart e) {
            claim.close();
            throw e;
        }
    }

    /** Starts all four processes side by side: the services wait for Kafka themselves. */
    public void startEverything() throws IOException {
        BrokerSettings broker = startBroker();
        AdminToken.keepFresh(data, Instant.now());
        start(Service.GAME, gameSettings(broker));
        start(Service.LEAGUE, leagueSettings(broker, startPostgres()));
    }

    /** Starts Kafka and PostgreSQL alone, and returns when both listen. */
    public void startServers() throws IOException, InterruptedException {
        BrokerSettings broker = startBroker();
        AdminToken.keepFresh(data, Instant.now());
        settings.put(Service.GAME, gameSettings(broker));
        settings.put(Service.LEAGUE, leagueSettings(broker, startPostgres()));
        while (!listens(broker.nodes().get(0).port())) {
            watch(POLL);
        }
    }

    /** Whether both services have caught up with the log within {@code patience}. */
    public boolean awaitReady(Duration patience) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (!unready.isEmpty() && System.nanoTime() - deadline < 0) {
            watch(POLL);
            unready.removeIf(this::isReady);
        }
        return unready.isEmpty();
    }

    /** Lets other commands find the services. */
    public Running announce() throws IOException {
        Running running = new Running(
                ProcessHandle.current().pid(),
                listening.address(Service.LEAGUE),
                listening.address(Service.GAME),
                kafka);
        running.writeTo(data);
        return running;
    }

    /** Writes the settings that {@code up} would give a service, for someone who runs it by other means. */
    public Path writeSettings(Service service) throws IOException {
        Properties properties = new Properties();
        properties.putAll(Objects.requireNonNull(settings.get(service)));
        StringWriter text = new StringWriter();
        properties.store(text, null);
        Path file = data.scratch().resolve(service.module() + ".properties");
        data.write(file, text.toString());
        return file;
    }

    /** Lets the time pass, and throws as soon as a child ends. */
    public void watch(Duration time) throws IOException, InterruptedException {
        Optional<ChildProcess> ended = children.awaitEnd(time);
        if (ended.isPresent()) {
            Thread.sleep(SIGNAL_LAG_MILLIS);
            ChildProcess child = ended.get();
            Optional<CannotStart> refusal = child.refusal();
            if (refusal.isPresent()) {
                throw refusal.get();
            }
            throw new Failure(
                    "%s ended unexpectedly, so Charkoni has stopped; see %s.".formatted(child.name(), child.log()));
        }
    }

    @Override
    public void close() throws IOException {
        try (claim) {
            children.close();
        }
    }

    private BrokerSettings startBroker() throws IOException {
        BrokerSettings broker = BrokerSettings.single(data.kafka());
        children.addServer(programs.broker(broker));
        kafka = broker.bootstrapServers();
        return broker;
    }

    private Postgres startPostgres() throws IOException {
        Postgres postgres = programs.postgres();
        children.addServer(postgres.process());
        return postgres;
    }

    private void start(Service service, Map<String, String> itsSettings) throws IOException {
        children.addService(programs.service(service, itsSettings));
        unready.add(service);
    }

    private Map<String, String> gameSettings(BrokerSettings broker) throws IOException {
        Map<String, String> game = sharedSettings(Service.GAME, broker);
        game.put("charkoni.store", Directories.createPrivate(data.gameStore()).toString());
        game.put("charkoni.site.league-port", Integer.toString(listening.port(Service.LEAGUE)));
        return game;
    }

    private Map<String, String> leagueSettings(BrokerSettings broker, Postgres postgres) throws IOException {
        Map<String, String> league = sharedSettings(Service.LEAGUE, broker);
        league.put("quarkus.datasource.jdbc.url", postgres.jdbcUrl());
        league.put("quarkus.datasource.username", postgres.user());
        league.put("quarkus.datasource.password", postgres.password());
        league.put("charkoni.site.games-port", Integer.toString(listening.port(Service.GAME)));
        return league;
    }

    private Map<String, String> sharedSettings(Service service, BrokerSettings broker) throws IOException {
        Map<String, String> shared = new HashMap<>(Map.of(
                "quarkus.http.host", listening.host(),
                "quarkus.http.port", Integer.toString(listening.port(service)),
                "kafka.bootstrap.servers", broker.bootstrapServers(),
                "charkoni.keys", data.keys().toString()));
        listening.inLinks().ifPresent(address -> shared.put("charkoni.site.address", address));
        return shared;
    }

    private boolean isReady(Service service) {
        try {
            HttpURLConnection probe = (HttpURLConnection) listening
                    .address(service)
                    .resolve("/q/health/ready")
                    .toURL()
                    .openConnection(Proxy.NO_PROXY);
            probe.setConnectTimeout(PROBE_TIMEOUT_MILLIS);
            probe.setReadTimeout(PROBE_TIMEOUT_MILLIS);
            try {
                return probe.getResponseCode() == HttpURLConnection.HTTP_OK;
            } finally {
                probe.disconnect();
            }
        } catch (IOException notListeningYet) {
            return false;
        }
    }

    private static boolean listens(int port) {
        try (Socket socket = new Socket(Proxy.NO_PROXY)) {
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), PROBE_TIMEOUT_MILLIS);
            return true;
        } catch (IOException notYet) {
            return false;
        }
    }
}
