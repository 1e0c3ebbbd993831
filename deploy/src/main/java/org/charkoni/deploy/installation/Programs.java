package org.charkoni.deploy.installation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.charkoni.servers.Broker;
import org.charkoni.servers.BrokerSettings;
import org.charkoni.servers.CannotStart;
import org.charkoni.servers.ChildProcess;
import org.charkoni.servers.Directories;
import org.charkoni.servers.Postgres;

/** Starts each of an installation's programs, with a log of its own and a bounded heap. */
record Programs(DataDirectory data) {
    private static final long MAX_LOG_BYTES = 16L * 1024 * 1024;
    private static final String QUICK_COMPILER_ONLY = "-XX:TieredStopAtLevel=1";
    private static final int FEW_PROCESSORS = 2;

    ChildProcess broker(BrokerSettings settings) throws IOException {
        // The broker waits on the disk, so the optimising compiler would only slow its start.
        List<String> arguments = new ArrayList<>(List.of("-Xmx384m", QUICK_COMPILER_ONLY));
        arguments.addAll(List.of("-cp", System.getProperty("java.class.path"), Broker.class.getName()));
        arguments.addAll(settings.toArguments());
        return java("Kafka", "kafka", arguments, Map.of());
    }

    Postgres postgres(int port) throws IOException {
        return Postgres.start(data.leagueStore(), port, log("postgres"));
    }

    ChildProcess service(Service service, Map<String, String> settings) throws IOException {
        Map<String, String> environment = new HashMap<>();
        settings.forEach(
                (name, value) -> environment.put(name.replaceAll("[.-]", "_").toUpperCase(Locale.ROOT), value));
        List<String> arguments = new ArrayList<>(List.of("-Xmx384m", "-jar", jar(service)));
        if (Runtime.getRuntime().availableProcessors() <= FEW_PROCESSORS) {
            // With no processor to spare, the optimising compiler takes more time from the players than it gives back.
            arguments.add(0, QUICK_COMPILER_ONLY);
        }
        return java(service.title(), service.module(), arguments, environment);
    }

    /** The launching script knows whether it stands in a checkout or elsewhere, and says where each jar is. */
    private static String jar(Service service) {
        String property = "charkoni." + service.module();
        Path jar = Path.of(System.getProperty(property, ""));
        if (!Files.isRegularFile(jar)) {
            throw new CannotStart("%s is not where -D%s says (%s).".formatted(service.title(), property, jar));
        }
        return jar.toAbsolutePath().toString();
    }

    private ChildProcess java(String title, String logName, List<String> arguments, Map<String, String> settings)
            throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xms64m",
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError",
                "--enable-native-access=ALL-UNNAMED",
                "-Dfile.encoding=UTF-8",
                // Native libraries are unpacked there, and a process that is killed does not remove them.
                "-Djava.io.tmpdir=" + data.scratch()));
        command.addAll(arguments);
        Map<String, String> environment = new HashMap<>(settings);
        // Otherwise glibc keeps an arena for nearly every thread.
        environment.put("MALLOC_ARENA_MAX", "2");
        // Under a fixed name, RocksDB's library does not pile up with each restart.
        environment.put("ROCKSDB_SHAREDLIB_DIR", data.scratch().toString());
        return new ChildProcess(title, command, environment, log(logName), ChildProcess.Signal.TERM);
    }

    private Path log(String name) throws IOException {
        Path log = Directories.createPrivate(data.logs()).resolve(name + ".log");
        if (Files.exists(log) && Files.size(log) > MAX_LOG_BYTES) {
            Files.move(log, log.resolveSibling(name + ".old.log"), StandardCopyOption.REPLACE_EXISTING);
        }
        return log;
    }
}
