package org.charkoni.deploy.system;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.charkoni.deploy.client.ServiceClient;
import org.charkoni.servers.Ports;

/** A data directory and two ports, driven through the real command. Closing it stops whatever still runs there. */
final class Site implements AutoCloseable {
    /** Maven runs these tests in the module's directory. */
    static final Path SCRIPT = Path.of("../charkoni").toAbsolutePath().normalize();

    /** A second build must not start inside the test's own. */
    static final Map<String, String> AS_BUILT =
            Map.of("JAVA_HOME", System.getProperty("java.home"), "MVN", "false", "LC_ALL", "C");

    final Path data;
    final int port = Ports.freeRun(2);

    /** What every command is given, and hands on to the services. */
    final Map<String, String> environment = new HashMap<>(AS_BUILT);

    private final List<String> launcher;
    private final List<CommandRun> runs = new ArrayList<>();

    Site(Path data) {
        this(data, List.of(SCRIPT.toString()));
    }

    Site(Path data, List<String> launcher) {
        this.data = data;
        this.launcher = launcher;
    }

    /** Starts a subcommand that takes no data directory, and returns at once. */
    static CommandRun withoutData(String subcommand, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(SCRIPT.toString(), subcommand));
        command.addAll(List.of(arguments));
        return new CommandRun(command, AS_BUILT);
    }

    /** Starts a subcommand on this directory, and returns at once. */
    CommandRun charkoni(String subcommand, String... options) throws IOException {
        List<String> command = new ArrayList<>(launcher);
        command.addAll(List.of(subcommand, "--data", data.toString()));
        command.addAll(List.of(options));
        CommandRun run = new CommandRun(command, environment);
        runs.add(run);
        return run;
    }

    /** Starts {@code up} on this site's ports, and returns at once. */
    CommandRun starting(String... options) throws IOException {
        List<String> all = new ArrayList<>(List.of("--port", Integer.toString(port)));
        all.addAll(List.of(options));
        return charkoni("up", all.toArray(String[]::new));
    }

    /** Returns once the installation says that it is ready. */
    CommandRun up(String... options) throws IOException {
        CommandRun up = starting(options);
        up.awaitLine("Charkoni is ready");
        return up;
    }

    ServiceClient league() throws IOException {
        return client(port);
    }

    ServiceClient games() throws IOException {
        return client(port + 1);
    }

    String adminToken() throws IOException {
        return Files.readString(data.resolve("admin-token")).strip();
    }

    /** Every process that names this directory on its command line, whoever its parent is. */
    List<ProcessHandle> processes() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info()
                        .commandLine()
                        .orElse("")
                        .contains(data.getParent().toString()))
                .toList();
    }

    @Override
    public void close() {
        runs.forEach(CommandRun::close);
    }

    private ServiceClient client(int servicePort) throws IOException {
        return new ServiceClient(URI.create("http://" + Ports.LOOPBACK + ":" + servicePort), adminToken());
    }
}
