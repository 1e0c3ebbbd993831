package org.charkoni.deploy.installation;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.charkoni.servers.Directories;

/** An exclusive file lock on a data directory. The operating system releases it when its holder dies. */
public final class DirectoryLock implements AutoCloseable {

    /** The holder locks two bytes. {@link #isHeld} probes only the second, so it cannot make taking the first fail. */
    private static final long EXCLUSIVE_BYTE = 0;

    private static final long HELD_BYTE = 1;

    private final DataDirectory data;
    private final FileChannel lock;

    private DirectoryLock(DataDirectory data) throws IOException, InterruptedException {
        this.data = data;
        this.lock = FileChannel.open(data.lock(), CREATE, WRITE);
        try {
            if (lock.tryLock(EXCLUSIVE_BYTE, 1, false) == null) {
                throw new Failure(("The data directory %s is already in use by another Charkoni;"
                                + " stop that first, or choose another with --data.")
                        .formatted(data.root()));
            }
            Files.deleteIfExists(data.running());
            lock.lock(HELD_BYTE, 1, false);
            Orphans.stop(data);
            Directories.delete(data.scratch());
            Directories.createPrivate(data.scratch());
        } catch (IOException | InterruptedException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** Makes the directory if it is missing. */
    public static DirectoryLock on(DataDirectory data) throws IOException, InterruptedException {
        if (Files.exists(data.root()) && !Files.isDirectory(data.root())) {
            throw new Failure("%s is not a directory; choose another with --data.".formatted(data.root()));
        }
        Directories.createPrivate(data.root());
        return new DirectoryLock(data);
    }

    public static DirectoryLock onExisting(DataDirectory data) throws IOException, InterruptedException {
        if (Files.notExists(data.lock()) && !data.hasLog()) {
            throw data.noInstallation();
        }
        return new DirectoryLock(data);
    }

    /** Whether another process holds the lock. The holder must not ask: closing the file would release it. */
    public static boolean isHeld(DataDirectory data) throws IOException {
        if (!Files.isRegularFile(data.lock())) {
            return false;
        }
        try (FileChannel lock = FileChannel.open(data.lock())) {
            return lock.tryLock(HELD_BYTE, 1, true) == null;
        }
    }

    /** Each store is moved aside before it is deleted, so that an interruption cannot leave part of one in place. */
    public void dropStores() throws IOException {
        for (Path store : data.stores()) {
            if (Files.exists(store)) {
                Directories.delete(Files.move(store, data.scratch().resolve(store.getFileName())));
            }
        }
    }

    public void makeKeys() throws IOException {
        AdminToken.keepFresh(data, Instant.now());
    }

    /** A temporary directory for a new log and keys. It is deleted with the lock, unless {@link #adopt} moves them in. */
    public DataDirectory draft() throws IOException {
        return new DataDirectory(Directories.createPrivate(data.scratch().resolve("draft")));
    }

    /** The keys go first: a log without them would be given new ones, and lose its dice and signatures. */
    public void adopt(DataDirectory draft) throws IOException {
        Directories.syncAll(draft.root());
        Files.move(draft.keys(), data.keys());
        Files.move(draft.kafka(), data.kafka());
        Directories.sync(data.root());
    }

    DataDirectory data() {
        return data;
    }

    /** Notes a process that works in the directory, so that the next holder can stop it if this one is killed. */
    void share(long pid) throws IOException {
        Orphans.note(data, pid);
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            Directories.delete(data.scratch());
        }
    }
}
