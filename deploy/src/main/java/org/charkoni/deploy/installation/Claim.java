package org.charkoni.deploy.installation;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.charkoni.servers.Directories;

/** The sole right to change a data directory. The operating system takes it back when its holder dies. */
public final class Claim implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final long POLL_MILLIS = 100;

    private final DataDirectory data;
    private final FileChannel lock;

    private Claim(DataDirectory data) throws IOException, InterruptedException {
        this.data = data;
        this.lock = FileChannel.open(data.lock(), CREATE, WRITE);
        try {
            if (lock.tryLock() == null) {
                throw inUse("another Charkoni");
            }
            awaitEarlierChildren();
            Directories.delete(data.scratch());
            Directories.createPrivate(data.scratch());
        } catch (IOException | InterruptedException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** Makes the directory if it is missing. */
    static Claim on(DataDirectory data) throws IOException, InterruptedException {
        if (Files.exists(data.root()) && !Files.isDirectory(data.root())) {
            throw new Failure("%s is not a directory; choose another with --data.".formatted(data.root()));
        }
        Directories.createPrivate(data.root());
        return new Claim(data);
    }

    public static Claim onExisting(DataDirectory data) throws IOException, InterruptedException {
        if (Files.notExists(data.lock()) && Files.notExists(data.kafka().resolve("meta.properties"))) {
            throw new Failure("There is no Charkoni installation in %s; name one with --data.".formatted(data.root()));
        }
        return new Claim(data);
    }

    /** Each store is moved aside before it is deleted, so that an interruption cannot leave part of one in place. */
    public void dropStores() throws IOException {
        for (Path store : data.stores()) {
            if (Files.exists(store)) {
                Directories.delete(Files.move(store, data.scratch().resolve(store.getFileName())));
            }
        }
    }

    /** Notes a process that works in the directory, so that the next holder can wait for it if this one is killed. */
    void share(long pid) throws IOException {
        Optional<String> child = identify(pid);
        if (child.isPresent()) {
            Files.writeString(data.children(), child.get() + "\n", CREATE, APPEND);
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            Directories.delete(data.scratch());
        }
    }

    /** The children of a holder that was killed stop by themselves, but take a moment over it. */
    private void awaitEarlierChildren() throws IOException, InterruptedException {
        if (Files.notExists(data.children())) {
            return;
        }
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (String child : Files.readAllLines(data.children(), StandardCharsets.ISO_8859_1)) {
            String pid = child.replaceFirst(" .*", "");
            while (pid.matches("[0-9]{1,18}") && identify(Long.parseLong(pid)).equals(Optional.of(child))) {
                if (System.nanoTime() - deadline > 0) {
                    throw inUse("process " + pid + ", left from an earlier run");
                }
                Thread.sleep(POLL_MILLIS);
            }
        }
    }

    /** Process ids are reused, so the start time goes with one. A process that has ended unreaped has no command. */
    private static Optional<String> identify(long pid) {
        return ProcessHandle.of(pid)
                .map(ProcessHandle::info)
                .filter(info -> info.command().isPresent())
                .flatMap(ProcessHandle.Info::startInstant)
                .map(Instant::toString)
                .map(start -> pid + " " + start);
    }

    private Failure inUse(String user) {
        return new Failure(
                "The data directory %s is already in use by %s; stop that first, or choose another with --data."
                        .formatted(data.root(), user));
    }
}
