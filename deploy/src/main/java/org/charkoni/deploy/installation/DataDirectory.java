package org.charkoni.deploy.installation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Where an installation keeps what. Only the log and the keys cannot be made again. */
public record DataDirectory(Path root) {
    public DataDirectory {
        root = root.toAbsolutePath().normalize();
    }

    /** Kafka's directory: the log. */
    Path kafka() {
        return root.resolve("kafka");
    }

    public Path keys() {
        return root.resolve("keys");
    }

    public Path adminToken() {
        return root.resolve("admin-token");
    }

    /** The game service's RocksDB. */
    Path gameStore() {
        return root.resolve("game-store");
    }

    /** The league service's PostgreSQL. */
    Path leagueStore() {
        return root.resolve("league-store");
    }

    List<Path> stores() {
        return List.of(gameStore(), leagueStore());
    }

    /** What each process has printed. */
    public Path logs() {
        return root.resolve("logs");
    }

    /** Also marks the directory as an installation's. */
    Path lock() {
        return root.resolve("charkoni.lock");
    }

    /** Whatever belongs to one run. Emptied at each start. */
    Path scratch() {
        return root.resolve("charkoni.run");
    }

    Path running() {
        return scratch().resolve("running.json");
    }

    Path children() {
        return scratch().resolve("children");
    }

    /** Replaces a file in one step, with one that only its owner can read. */
    void write(Path file, String text) throws IOException {
        Path draft = Files.createTempFile(scratch(), "draft", null);
        Files.writeString(draft, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
