package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Every fault that one machine recovers from, over and over in a shuffled order. Runs with {@code -Pfaults}. */
@EnabledIfSystemProperty(named = "charkoni.faults.minutes", matches = "[0-9]+", disabledReason = "needs -Pfaults")
class LongFaultsIT {

    private interface Fault {
        void inject() throws Exception;
    }

    @Test
    void nothingAnsweredIsLost(@TempDir Path directory) throws Exception {
        long seed = Long.getLong("charkoni.faults.seed", System.nanoTime());
        System.out.println("-Dcharkoni.faults.seed=" + seed);
        Random random = new Random(seed);
        try (FaultyMachine machine = new FaultyMachine(directory)) {
            machine.start();
            machine.clients.awaitAnotherMatch();
            List<Map.Entry<String, Fault>> faults =
                    new ArrayList<>(faultsOf(machine).entrySet());
            Map<String, Integer> injected = new TreeMap<>();
            long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(Long.getLong("charkoni.faults.minutes"));
            for (int count = 0; count < faults.size() || System.nanoTime() - end < 0; count++) {
                if (count % faults.size() == 0) {
                    Collections.shuffle(faults, random);
                }
                Map.Entry<String, Fault> fault = faults.get(count % faults.size());
                System.out.printf("After %d writes: %s%n", machine.clients.answered.size(), fault.getKey());
                Thread.sleep(random.nextInt(500));
                fault.getValue().inject();
                machine.assertRecovers();
                injected.merge(fault.getKey(), 1, Integer::sum);
            }
            machine.consistency().audit(machine.clients.league.address(0));
            PlayingClients clients = machine.clients;
            System.out.printf(
                    "%s%n%d writes answered, %d repeats, %d tournaments played out, none lost%n",
                    injected,
                    clients.answered.size(),
                    clients.games.repeats.get() + clients.league.repeats.get(),
                    clients.matches.size());
        }
    }

    private static Map<String, Fault> faultsOf(FaultyMachine machine) {
        Map<String, Fault> faults = new TreeMap<>();
        for (Program program : Program.values()) {
            faults.put("kill " + program, () -> program.kill(machine.up));
            faults.put(
                    "freeze " + program,
                    () -> program.whileFrozen(machine.up, () -> {
                        Thread.sleep(7_000); // Longer than a request's deadline.
                        return null;
                    }));
        }
        faults.put("delete the game store", () -> machine.deleteStore(Program.GAME));
        faults.put("delete the database", () -> machine.deleteStore(Program.POSTGRESQL));
        faults.put("kill everything", () -> {
            machine.killEverything();
            machine.up = machine.site.up();
        });
        faults.put("leave orphans", () -> {
            List<ProcessHandle> orphans = machine.orphanTheChildren();
            machine.up = machine.site.up();
            assertThat(orphans).noneMatch(CommandRun::isRunning);
        });
        if (machine.disk.mounted) {
            faults.put("fill the disk", machine::fillTheDisk);
        } else {
            System.out.println("No full disk: this user may not mount a file system.");
        }
        return faults;
    }
}
