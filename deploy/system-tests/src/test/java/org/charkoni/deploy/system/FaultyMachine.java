package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.charkoni.contracts.keys.Keys;
import org.charkoni.contracts.keys.Tokens;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.installation.RunningInstallation;
import org.charkoni.deploy.status.InstallationStatus;
import org.charkoni.servers.Directories;

/** An installation with clients playing on it, and the faults that one machine can have. */
final class FaultyMachine implements AutoCloseable {

    final SmallDisk disk;
    final Site site;
    final DataDirectory data;
    CommandRun up;
    PlayingClients clients;

    FaultyMachine(Path directory) throws IOException, InterruptedException {
        disk = new SmallDisk(directory.resolve("disk"));
        site = new Site(disk.root.resolve("data"));
        data = new DataDirectory(site.data);
    }

    void start() throws IOException {
        up = site.up();
        String token = site.adminToken();
        clients = new PlayingClients(
                new Replicas(token, site.port),
                new Replicas(token, site.port + 1),
                new Tokens(keys()).verify(token).id());
    }

    Keys keys() {
        return Keys.createIfMissing(data.keys());
    }

    KafkaSettings kafka() throws IOException {
        return KafkaSettings.of(RunningInstallation.in(data).kafka());
    }

    ConsistencyCheck consistency() throws IOException {
        return new ConsistencyCheck(clients, kafka(), keys());
    }

    /** Returns once the clients play again and all is well, having checked that nothing was lost. */
    void assertRecovers() throws Exception {
        consistency().check();
        await().atMost(CommandRun.TIMEOUT)
                .untilAsserted(() -> assertThat(alarms()).isEmpty());
    }

    List<String> alarms() throws IOException, InterruptedException {
        return InstallationStatus.of(data).checks().stream()
                .flatMap(check -> check.alarms().stream().map(alarm -> check.part() + " " + alarm))
                .toList();
    }

    void awaitAlarms(String... wanted) {
        await().atMost(CommandRun.TIMEOUT)
                .untilAsserted(() -> assertThat(alarms()).contains(wanted));
    }

    /** As near to a power cut as a test can come: no process has a moment to see another go. */
    void killEverything() throws IOException, InterruptedException {
        List<ProcessHandle> all = new ArrayList<>(List.of(up.handle()));
        all.addAll(up.descendants());
        Program.signal("STOP", all);
        Program.kill(all);
    }

    /** After a reboot, the ids in the old lock files may be anybody's. Here they are this JVM's, which must survive. */
    void reuseProcessIds() throws IOException {
        String pid = Long.toString(ProcessHandle.current().pid());
        for (String name : List.of("league-store/data/postmaster.pid", "charkoni.run/children")) {
            Path file = site.data.resolve(name);
            Files.writeString(file, Files.readString(file).replaceFirst("[0-9]+", pid));
        }
    }

    /** Kills {@code up} and the guards that would stop its children, and returns those. */
    List<ProcessHandle> orphanTheChildren() {
        List<ProcessHandle> orphans =
                Stream.of(Program.values()).map(program -> program.of(up)).toList();
        List<ProcessHandle> others = new ArrayList<>(up.children());
        others.removeAll(orphans);
        others.add(up.handle());
        Program.kill(others);
        return orphans;
    }

    void deleteStore(Program owner) throws Exception {
        owner.whileFrozen(up, () -> {
            List<ProcessHandle> processes = Stream.concat(owner.of(up).descendants(), Stream.of(owner.of(up)))
                    .toList();
            Directories.delete(site.data.resolve(owner == Program.GAME ? "game-store" : "league-store"));
            Program.kill(processes);
            return null;
        });
    }

    /** Keeps it full until Kafka has fallen over it, and {@code up} has said why. */
    void fillTheDisk() throws Exception {
        int said = up.output().length();
        ProcessHandle kafka = Program.KAFKA.of(up);
        try {
            await().atMost(CommandRun.TIMEOUT).until(() -> {
                disk.fill();
                return !kafka.isAlive() && up.output().substring(said).contains("is full. Free at least");
            });
            assertThat(InstallationStatus.of(data).checks())
                    .anyMatch(check -> check.alarms().contains("low-disk"));
        } finally {
            disk.makeRoom();
        }
    }

    @Override
    public void close() throws InterruptedException {
        try (disk;
                site) {
            if (clients != null) {
                clients.close();
            }
        }
    }
}
