package org.charkoni.deploy.installation;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.charkoni.servers.ChildProcess;

/** The processes of one installation: starts again any that ends, and stops them in order. Belongs to one thread. */
final class Supervisor implements AutoCloseable {

    private static final long POLL_MILLIS = 200;

    /** Ctrl-C can end a child a moment before it interrupts this process, and that is no failure. */
    private static final long SIGNAL_LAG_MILLIS = 300;

    /** With less than this free, a process that starts is likely to end again. */
    private static final long NEEDED_MEBIBYTES = 64;

    private final DirectoryLock lock;
    private final Consumer<String> operator;
    private final List<SupervisedProcess> services = new ArrayList<>();
    private final List<SupervisedProcess> servers = new ArrayList<>();
    private boolean waitingForRoom;

    Supervisor(DirectoryLock lock, Consumer<String> operator) {
        this.lock = lock;
        this.operator = operator;
    }

    void addServer(SupervisedProcess server) throws IOException {
        servers.add(server);
        startWhatIsDue();
    }

    void addService(SupervisedProcess service) throws IOException {
        services.add(service);
        startWhatIsDue();
    }

    boolean allListen() {
        return all().stream().allMatch(SupervisedProcess::listens);
    }

    /** Stops a process, which will be started again. */
    void stop(String name) {
        all().stream().filter(child -> child.name().equals(name)).forEach(SupervisedProcess::stop);
    }

    /** Stops a process for good. */
    void remove(String name) {
        stop(name);
        services.removeIf(child -> child.name().equals(name));
        servers.removeIf(child -> child.name().equals(name));
    }

    Optional<ChildProcess> process(String name) {
        return all().stream()
                .filter(child -> child.name().equals(name))
                .findFirst()
                .flatMap(SupervisedProcess::process);
    }

    /** Supervises for this long. Throws when a child refuses to start, or keeps ending. */
    void watch(Duration time) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + time.toNanos();
        do {
            Thread.sleep(POLL_MILLIS);
            for (SupervisedProcess child : all()) {
                if (!child.listens() && child.hasEnded()) {
                    Thread.sleep(SIGNAL_LAG_MILLIS);
                    handleExit(child);
                }
            }
            startWhatIsDue();
        } while (System.nanoTime() - deadline < 0);
    }

    /** The services go first, so that they can finish the writes they have begun. */
    @Override
    public void close() {
        for (List<SupervisedProcess> group : List.of(services, servers)) {
            group.forEach(child -> child.process().ifPresent(ChildProcess::askToStop));
            group.forEach(SupervisedProcess::stop);
        }
    }

    /** A full disk is not the child's fault, and the others go on serving reads until the operator has made room. */
    private void handleExit(SupervisedProcess child) throws IOException {
        if (hasRoom()) {
            child.handleExit(operator);
        } else {
            child.stop();
        }
    }

    /** A service that started without its server would only fail, and hide the cause. */
    private void startWhatIsDue() throws IOException {
        if (all().stream().allMatch(SupervisedProcess::isAlive) || !hasRoom()) {
            return;
        }
        for (SupervisedProcess server : servers) {
            server.startIfDue(lock);
        }
        if (servers.stream().allMatch(SupervisedProcess::isAlive)) {
            for (SupervisedProcess service : services) {
                service.startIfDue(lock);
            }
        }
    }

    private boolean hasRoom() throws IOException {
        boolean full = lock.data().freeBytes() < NEEDED_MEBIBYTES << 20;
        if (full && !waitingForRoom) {
            operator.accept("The disk of %s is full. Free at least %d MiB, and Charkoni will carry on by itself."
                    .formatted(lock.data().root(), NEEDED_MEBIBYTES));
        } else if (!full && waitingForRoom) {
            operator.accept("The disk has room again.");
        }
        waitingForRoom = full;
        return !full;
    }

    private List<SupervisedProcess> all() {
        return Stream.concat(servers.stream(), services.stream()).toList();
    }
}
