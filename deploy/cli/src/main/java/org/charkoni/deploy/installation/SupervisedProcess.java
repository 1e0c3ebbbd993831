package org.charkoni.deploy.installation;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.charkoni.servers.CannotStart;
import org.charkoni.servers.ChildProcess;
import org.charkoni.servers.Ports;
import org.jspecify.annotations.Nullable;

/** One of an installation's programs, through all its runs. */
final class SupervisedProcess {

    static final String REBUILD = "If its store is damaged, `charkoni rebuild` makes a new one from the log.";
    static final String RESTORE = "If its files are damaged, keep them, and restore a backup into a new directory.";

    interface Launcher {
        /** Throws {@link CannotStart} for a start that fails before there is a process to watch. */
        ChildProcess launch() throws IOException;
    }

    private final String name;
    private final int port;
    private final String advice;
    private final Launcher launcher;
    private final Backoff backoff = new Backoff();
    private @Nullable ChildProcess process;
    private boolean listened;
    private long dueNanoTime = System.nanoTime();

    /** @param advice what to tell the operator if it cannot be kept running */
    SupervisedProcess(String name, int port, String advice, Launcher launcher) {
        this.name = name;
        this.port = port;
        this.advice = advice;
        this.launcher = launcher;
    }

    String name() {
        return name;
    }

    Optional<ChildProcess> process() {
        return Optional.ofNullable(process);
    }

    boolean isAlive() {
        return process != null && process.isAlive();
    }

    boolean hasEnded() {
        return process != null && !process.isAlive();
    }

    /** Whether the present run has taken a connection yet. */
    boolean listens() {
        listened = listened || (isAlive() && Ports.listens(port));
        return listened && isAlive();
    }

    /** Starts it, unless it runs or its pause is not over. */
    void startIfDue(DirectoryLock lock) throws IOException {
        if (process != null || System.nanoTime() - dueNanoTime < 0) {
            return;
        }
        listened = false;
        try {
            process = launcher.launch();
        } catch (CannotStart failed) {
            pauseOrThrow(new CannotStart(failed.getMessage() + " " + advice, failed));
            return;
        }
        lock.share(process.pid());
    }

    /** Takes note of the end of a run, and throws if another would be of no use. */
    void handleExit(Consumer<String> operator) throws IOException {
        ChildProcess ended = Objects.requireNonNull(process);
        stop();
        Optional<CannotStart> refusal = ended.refusal();
        if (refusal.isPresent()) {
            throw refusal.get();
        }
        pauseOrThrow(new Failure(
                "%s keeps ending, so Charkoni has stopped; see %s. %s".formatted(name, ended.log(), advice)));
        operator.accept("%s ended unexpectedly, and is being started again; see %s.".formatted(name, ended.log()));
    }

    /** Stops it without counting a failure. It will be started again. */
    void stop() {
        process().ifPresent(ChildProcess::close);
        process = null;
    }

    private void pauseOrThrow(RuntimeException givingUp) {
        long now = System.nanoTime();
        dueNanoTime = now
                + backoff.afterEnd(now, listened).orElseThrow(() -> givingUp).toNanos();
    }
}
