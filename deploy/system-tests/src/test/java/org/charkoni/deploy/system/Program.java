package org.charkoni.deploy.system;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;

/** One of an installation's four processes, known by its command. */
enum Program {
    KAFKA("org.charkoni.servers.Broker"),
    POSTGRESQL("bin/postgres -D"),
    LEAGUE("league-service/target/quarkus-app/quarkus-run.jar"),
    GAME("game-service/target/quarkus-app/quarkus-run.jar");

    private final String mark;

    Program(String mark) {
        this.mark = mark;
    }

    /** Waits until this run of {@code up} has one. */
    ProcessHandle of(CommandRun up) {
        return await().atMost(CommandRun.TIMEOUT)
                .until(() -> up.children().stream().filter(this::is).findFirst(), Optional::isPresent)
                .orElseThrow();
    }

    void kill(CommandRun up) {
        kill(List.of(of(up)));
    }

    /** Keeps it down for as long as {@code meanwhile} takes, which a kill would not: {@code up} starts it again. */
    <T> T whileFrozen(CommandRun up, Callable<T> meanwhile) throws Exception {
        ProcessHandle process = of(up);
        signal("STOP", List.of(process));
        List<ProcessHandle> workers = process.descendants().toList();
        signal("STOP", workers);
        try {
            return meanwhile.call();
        } finally {
            signal("CONT", workers);
            signal("CONT", List.of(process));
        }
    }

    static void kill(List<ProcessHandle> processes) {
        processes.forEach(ProcessHandle::destroyForcibly);
        await().atMost(CommandRun.TIMEOUT).until(() -> processes.stream().noneMatch(CommandRun::isRunning));
    }

    static void signal(String name, List<ProcessHandle> processes) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "kill -s " + name + " \"$@\"", "sh"));
        processes.forEach(process -> command.add(Long.toString(process.pid())));
        new ProcessBuilder(command).start().waitFor();
    }

    private boolean is(ProcessHandle process) {
        return process.info().commandLine().orElse("").contains(mark);
    }
}
