package org.charkoni.deploy.installation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.charkoni.servers.CannotStart;
import org.charkoni.servers.ChildProcess;
import org.charkoni.servers.Ports;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Small shell programs stand in for the servers here. */
@Timeout(120)
class SupervisionTest {

    @TempDir
    Path directory;

    private final List<String> told = new ArrayList<>();
    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stop() {
        started.forEach(Process::destroyForcibly);
    }

    @Test
    void aCrashLoopIsGivenUpInOneSentence() {
        assertThatThrownBy(() -> supervise("exit 1"))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("The program keeps ending", "program.log", "charkoni rebuild");
        assertThat(told).hasSize(Backoff.MAX_FAILED_STARTS - 1);
    }

    @Test
    void aRefusalIsQuotedAndNotRetried() {
        assertThatThrownBy(() -> supervise("echo '" + CannotStart.PREFIX + "it is too late.'; exit 1"))
                .isInstanceOf(CannotStart.class)
                .hasMessage("it is too late.");
        assertThat(told).isEmpty();
    }

    @Test
    void anOrphanIsStoppedButNotAStrangerWhoHasAnOldChildsId() throws Exception {
        DataDirectory data = new DataDirectory(directory);
        Process orphan = childOf(data, "-Djava.io.tmpdir=" + data.scratch());
        Process stranger = childOf(data, data.logs().toString());

        DirectoryLock.on(data).close();

        assertThat(orphan.waitFor()).isEqualTo(143);
        assertThat(stranger.isAlive()).isTrue();
    }

    @Test
    void aCopyOfARunningDirectoryLeavesTheOriginalsChildrenAlone() throws Exception {
        DataDirectory original = new DataDirectory(directory.resolve("original"));
        DataDirectory copy = new DataDirectory(directory.resolve("copy"));
        Process child = childOf(original, "-Djava.io.tmpdir=" + original.scratch());
        Files.createDirectories(copy.scratch());
        Files.copy(original.children(), copy.children());

        DirectoryLock.on(copy).close();

        assertThat(child.isAlive()).isTrue();
    }

    private Process childOf(DataDirectory data, String argument) throws IOException {
        Process child = new ProcessBuilder("/bin/sh", "-c", "read -r never", argument, "more").start();
        started.add(child);
        Files.createDirectories(data.scratch());
        Orphans.note(data, child.pid());
        return child;
    }

    private void supervise(String script) throws IOException, InterruptedException {
        SupervisedProcess.Launcher launcher = () -> new ChildProcess(
                "The program",
                List.of("/bin/sh", "-c", script),
                Map.of(),
                directory.resolve("program.log"),
                ChildProcess.Signal.TERM);
        try (DirectoryLock lock = DirectoryLock.on(new DataDirectory(directory));
                Supervisor children = new Supervisor(lock, told::add)) {
            children.addService(
                    new SupervisedProcess("The program", Ports.free(), SupervisedProcess.REBUILD, launcher));
            children.watch(Duration.ofDays(1));
        }
    }
}
