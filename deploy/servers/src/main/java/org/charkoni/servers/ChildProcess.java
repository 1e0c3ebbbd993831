package org.charkoni.servers;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A program that writes to a log file of its own and does not outlive this JVM, however the JVM ends. */
public final class ChildProcess implements AutoCloseable {
    /** The signal that asks a program to stop in good order. */
    public enum Signal {
        TERM,
        INT
    }

    private static final int GRACE_SECONDS = 15;
    private static final long POLL_MILLIS = 100;
    private static final long MAX_OUTPUT_BYTES = 1024 * 1024;

    /** Ctrl-C reaches the whole process group, but the order of stopping is the parent's to choose. */
    private static final String IGNORING_CTRL_C = "trap '' INT; exec \"$@\" </dev/null";

    /**
     * Waits on a pipe from this JVM. A line asks it to pass on the signal. The end of the pipe means that the JVM is
     * dead, so the guard must also see the stop through.
     */
    private static final String GUARD = """
            trap '' INT TERM HUP QUIT
            if read -r line; then kill -s "$1" "$2"; exit; fi
            kill -s "$1" "$2"
            seconds=$3
            while [ "$seconds" -gt 0 ]; do
              sleep 1
              kill -0 "$2" || exit
              seconds=$((seconds - 1))
            done
            kill -s KILL "$2"
            """;

    private final String name;
    private final Path log;
    private final long logStart;
    private final Process process;
    private final Process guard;

    /** Starts the program. Secrets belong in {@code environment}, since anyone on the machine can read a command. */
    public ChildProcess(String name, List<String> command, Map<String, String> environment, Path log, Signal stop)
            throws IOException {
        this.name = name;
        this.log = log;
        this.logStart = Files.exists(log) ? Files.size(log) : 0;
        ProcessBuilder builder =
                shell(IGNORING_CTRL_C, "charkoni", command).redirectOutput(Redirect.appendTo(log.toFile()));
        builder.environment().putAll(environment);
        this.process = builder.directory(
                        log.toAbsolutePath().resolveSibling(".").toFile())
                .start();
        try {
            this.guard = shell(GUARD, "charkoni-guard", List.of(stop.name(), "" + process.pid(), "" + GRACE_SECONDS))
                    .redirectOutput(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            process.destroyForcibly();
            throw e;
        }
        // Once the program is gone, its id may be given to another.
        whenEnded(guard::destroyForcibly);
    }

    private static ProcessBuilder shell(String script, String title, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", script, title));
        command.addAll(arguments);
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    public String name() {
        return name;
    }

    public long pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public Path log() {
        return log;
    }

    /** Runs {@code action}, which must not throw, once the program has ended for whatever reason. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void whenEnded(Runnable action) {
        process.onExit().thenRun(action);
    }

    /** The reason that the program gave for not starting, if it gave one. */
    public Optional<CannotStart> refusal() throws IOException {
        return output().stream()
                .filter(line -> line.contains(CannotStart.PREFIX))
                .map(line -> line.substring(line.indexOf(CannotStart.PREFIX) + CannotStart.PREFIX.length()))
                .findFirst()
                .map(CannotStart::new);
    }

    /** The latest of what the program has logged since this start. */
    private List<String> output() throws IOException {
        try (var in = Files.newInputStream(log)) {
            long size = Files.size(log);
            in.skipNBytes(Math.max(Math.min(logStart, size), size - MAX_OUTPUT_BYTES));
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        }
    }

    /** Waits for {@code ready}, and throws {@link CannotStart} if the program ends or the time runs out first. */
    public void await(BooleanSupplier ready, Duration timeout) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (!ready.getAsBoolean()) {
            if (process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS) || System.nanoTime() - deadline > 0) {
                List<String> said = output();
                throw new CannotStart("%s did not start (see %s): %s"
                        .formatted(
                                name, log, String.join(" ", said.subList(Math.max(0, said.size() - 3), said.size()))));
            }
        }
    }

    /** Asks the program to stop, and returns at once. */
    public void askToStop() {
        if (!guard.isAlive()) {
            process.destroy();
            return;
        }
        try {
            OutputStream pipe = guard.getOutputStream();
            pipe.write('\n');
            pipe.flush();
        } catch (IOException guardIsGone) {
            process.destroy();
        }
    }

    /** Stops the program, by force if it takes too long, and waits until it is gone. */
    @Override
    public void close() {
        askToStop();
        process.onExit()
                .completeOnTimeout(process, GRACE_SECONDS, TimeUnit.SECONDS)
                .join();
        process.destroyForcibly().onExit().join();
        guard.destroyForcibly().onExit().join();
    }
}
