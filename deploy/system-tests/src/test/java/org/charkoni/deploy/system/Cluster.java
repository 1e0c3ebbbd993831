package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.Uuid;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.charkoni.deploy.installation.HealthReport;
import org.charkoni.servers.Broker;
import org.charkoni.servers.BrokerSettings;
import org.charkoni.servers.ChildProcess;
import org.charkoni.servers.Ports;
import org.charkoni.servers.Postgres;

/**
 * Three brokers that take clients only by TLS and SASL, a PostgreSQL, and two replicas of each packaged service, which
 * are given nothing but the settings in docs/operations.md.
 */
final class Cluster implements AutoCloseable {

    static final int BROKERS = 3;

    private static final String JAAS = "org.apache.kafka.common.security.plain.PlainLoginModule required ";

    final Path keys;
    final int[] leaguePorts = {Ports.free(), Ports.free()};
    final int[] gamePorts = {Ports.free(), Ports.free()};

    private final Path directory;
    private final Path keyStore;
    private final String password = UUID.randomUUID().toString();
    private final List<Integer> securePorts =
            Stream.generate(Ports::free).limit(BROKERS).toList();
    private final String clusterId = Uuid.randomUuid().toString();
    private final List<BrokerSettings.Node> nodes = Stream.generate(
                    () -> new BrokerSettings.Node(Ports.free(), Ports.free()))
            .limit(BROKERS)
            .toList();
    private final Map<String, ChildProcess> processes = new LinkedHashMap<>();
    private Postgres postgres;

    Cluster(Path directory) {
        this.directory = directory;
        this.keys = directory.resolve("keys");
        this.keyStore = directory.resolve("broker.p12");
    }

    /** Runs one broker, with the settings in the file that a system property names. */
    public static void main(String[] arguments) throws IOException {
        Properties further = new Properties();
        try (InputStream in = Files.newInputStream(Path.of(System.getProperty("further")))) {
            further.load(in);
        }
        Broker.run(arguments, further);
    }

    void start() throws Exception {
        List<String> keytool =
                new ArrayList<>(List.of(tool("keytool"), "-genkeypair", "-keyalg", "EC", "-dname", "CN=test"));
        keytool.addAll(
                List.of("-ext", "san=ip:" + Ports.LOOPBACK, "-storepass", password, "-keystore", keyStore.toString()));
        assertThat(CommandRun.succeeds(keytool.toArray(String[]::new))).isTrue();
        for (int node = 1; node <= BROKERS; node++) {
            startBroker(node);
        }
        postgres = Postgres.start(directory.resolve("postgres"), Ports.free(), directory.resolve("postgres.log"));
        // A topic gets a replica on each broker that is there when it is made.
        try (Admin admin = Admin.create(kafka().client())) {
            await().atMost(CommandRun.TIMEOUT)
                    .ignoreExceptions()
                    .until(() -> admin.describeCluster().nodes().get().size() == BROKERS);
        }
        startServices(0);
        startServices(1);
        awaitReady();
    }

    KafkaSettings kafka() {
        return new KafkaSettings(Map.copyOf(clientSettings()), BROKERS);
    }

    void startBroker(int node) throws IOException {
        BrokerSettings.Node self = nodes.get(node - 1);
        String listeners = "PLAINTEXT://%1$s:%2$d,CONTROLLER://%1$s:%3$d,SASL_SSL://%1$s:%4$d"
                .formatted(Ports.LOOPBACK, self.port(), self.controllerPort(), securePorts.get(node - 1));
        Path further = Files.write(
                directory.resolve("broker-" + node + ".properties"),
                List.of(
                        "listeners=" + listeners,
                        "listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL",
                        "sasl.enabled.mechanisms=PLAIN",
                        "listener.name.sasl_ssl.plain.sasl.jaas.config=" + JAAS + "user_charkoni=\"" + password + "\";",
                        "ssl.keystore.location=" + keyStore,
                        "ssl.keystore.password=" + password));
        List<String> arguments = new ArrayList<>(
                List.of("-Dfurther=" + further, "-cp", System.getProperty("java.class.path"), Cluster.class.getName()));
        arguments.addAll(new BrokerSettings(directory.resolve("kafka-" + node), clusterId, node, nodes).toArguments());
        java("broker-" + node, arguments, Map.of());
    }

    void startServices(int replica) throws IOException {
        service(
                "game",
                replica,
                gamePorts,
                Map.of("CHARKONI_STORE", directory.resolve("store-" + replica).toString()));
        service(
                "league",
                replica,
                leaguePorts,
                Map.of(
                        "QUARKUS_DATASOURCE_JDBC_URL", postgres.jdbcUrl(),
                        "QUARKUS_DATASOURCE_USERNAME", postgres.user(),
                        "QUARKUS_DATASOURCE_PASSWORD", postgres.password()));
    }

    void awaitReady() throws IOException, InterruptedException {
        for (int replica = 0; replica < 2; replica++) {
            awaitReady("game-" + replica, gamePorts[replica]);
            awaitReady("league-" + replica, leaguePorts[replica]);
        }
    }

    LeagueDatabase database() {
        return LeagueDatabase.of(postgres);
    }

    void signalLeague(String signal, int replica) throws IOException, InterruptedException {
        Program.signal(
                signal,
                List.of(ProcessHandle.of(processes.get("league-" + replica).pid())
                        .orElseThrow()));
    }

    void kill(int broker, int replica) {
        Program.kill(Stream.of("broker-" + broker, "game-" + replica, "league-" + replica)
                .flatMap(name -> ProcessHandle.of(processes.get(name).pid()).stream())
                .toList());
    }

    /** By force: brokers that stop together would each wait for the others. */
    @Override
    public void close() {
        Program.kill(processes.values().stream()
                .filter(ChildProcess::isAlive)
                .flatMap(process -> ProcessHandle.of(process.pid()).stream())
                .toList());
        if (postgres != null) {
            postgres.close();
        }
    }

    private void awaitReady(String name, int port) throws IOException, InterruptedException {
        URI address = URI.create("http://" + Ports.LOOPBACK + ":" + port);
        processes.get(name).await(() -> HealthReport.of(address).isReady(), CommandRun.TIMEOUT);
    }

    private Map<String, String> clientSettings() {
        return Map.of(
                "bootstrap.servers",
                securePorts.stream().map(port -> Ports.LOOPBACK + ":" + port).collect(Collectors.joining(",")),
                "security.protocol",
                "SASL_SSL",
                "sasl.mechanism",
                "PLAIN",
                "sasl.jaas.config",
                JAAS + "username=\"charkoni\" password=\"" + password + "\";",
                "ssl.truststore.location",
                keyStore.toString(),
                "ssl.truststore.password",
                password);
    }

    private void service(String subject, int replica, int[] ports, Map<String, String> own) throws IOException {
        Map<String, String> environment = new HashMap<>(own);
        clientSettings()
                .forEach((name, value) ->
                        environment.put("KAFKA_" + name.replace('.', '_').toUpperCase(Locale.ROOT), value));
        environment.put("CHARKONI_KEYS", keys.toString());
        environment.put("CHARKONI_LOG_PARTITIONS", "" + BROKERS);
        environment.put("QUARKUS_HTTP_PORT", "" + ports[replica]);
        Path jar = Site.SCRIPT.resolveSibling("../" + subject + "-service/target/quarkus-app/quarkus-run.jar");
        java(subject + "-" + replica, List.of("-jar", jar.toString()), environment);
    }

    private void java(String name, List<String> arguments, Map<String, String> environment) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                tool("java"),
                "-Xmx384m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                // For a quicker start. The archive's run verifies the same classes.
                "-XX:-PrintWarnings",
                "-Xverify:none",
                "-Djava.io.tmpdir=" + directory));
        command.addAll(arguments);
        processes.put(
                name,
                new ChildProcess(
                        name, command, environment, directory.resolve(name + ".log"), ChildProcess.Signal.TERM));
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}
