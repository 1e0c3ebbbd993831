package org.charkoni.deploy.installation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The children that a killed holder of a data directory has left running in it. */
final class Orphans {

    private static final Duration GRACE = Duration.ofSeconds(10);
    private static final long POLL_MILLIS = 100;
    private static final Pattern NOTE = Pattern.compile("([0-9]{1,18}) (/[^\\x00]*)");

    private Orphans() {}

    static void note(DataDirectory data, long pid) throws IOException {
        Files.writeString(
                data.children(), pid + " " + data.root() + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** Asks them to stop, then makes them, and returns when they are gone. */
    static void stop(DataDirectory data) throws IOException, InterruptedException {
        find(data).forEach(ProcessHandle::destroy);
        awaitEnd(data).forEach(ProcessHandle::destroyForcibly);
        for (ProcessHandle survivor : awaitEnd(data)) {
            throw new Failure(
                    "The data directory %s is still in use by process %d, left from an earlier run; stop that first."
                            .formatted(data.root(), survivor.pid()));
        }
    }

    private static List<ProcessHandle> awaitEnd(DataDirectory data) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + GRACE.toNanos();
        while (!find(data).isEmpty() && System.nanoTime() - deadline < 0) {
            Thread.sleep(POLL_MILLIS);
        }
        return find(data);
    }

    /** A power cut can leave anything in the file, and a copy of a directory names the original's processes. */
    private static List<ProcessHandle> find(DataDirectory data) throws IOException {
        List<ProcessHandle> orphans = new ArrayList<>();
        if (Files.exists(data.children())) {
            for (String line : new String(Files.readAllBytes(data.children()), UTF_8)
                    .lines()
                    .toList()) {
                Matcher note = NOTE.matcher(line);
                if (note.matches() && isSame(Path.of(note.group(2)), data.root())) {
                    DataDirectory asThenNamed = new DataDirectory(Path.of(note.group(2)));
                    ProcessHandle.of(Long.parseLong(note.group(1)))
                            .filter(process -> worksIn(asThenNamed, process))
                            .ifPresent(orphans::add);
                }
            }
        }
        return orphans;
    }

    private static boolean isSame(Path noted, Path root) throws IOException {
        return Files.exists(noted) && Files.isSameFile(noted, root);
    }

    /** Process ids are reused, so the command must be one that {@link Programs} gives. One that has ended has none. */
    private static boolean worksIn(DataDirectory data, ProcessHandle process) {
        String command = process.info().commandLine().orElse("");
        return command.contains("-Djava.io.tmpdir=" + data.scratch() + " ")
                || command.contains("postgres -D " + data.leagueStore() + "/");
    }
}
