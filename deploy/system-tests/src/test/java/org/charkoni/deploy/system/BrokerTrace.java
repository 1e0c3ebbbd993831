package org.charkoni.deploy.system;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.charkoni.contracts.log.Topic;

/** The system calls of a running broker, as strace saw them. */
final class BrokerTrace {

    private record Call(BigDecimal began, String name, String file, String data, BigDecimal ended) {}

    private static final Pattern LINE = Pattern.compile("([0-9.]+) (\\w+)\\(\\d+<([^>]*)>(.*) = \\d+ <([0-9.]+)>");

    private final List<Call> calls = new ArrayList<>();

    /** Skips the test if strace is missing or may not attach. */
    BrokerTrace(ProcessHandle broker, Path directory, Runnable work) throws IOException, InterruptedException {
        assumeTrue(CommandRun.succeeds("strace", "-V"), "strace is not installed");
        List<String> command = new ArrayList<>(List.of("strace", "-ff", "-ttt", "-T", "-y", "-s", "4096"));
        command.addAll(List.of("-e", "trace=read,write,writev,fsync,fdatasync", "-p", "" + broker.pid()));
        command.addAll(List.of("-o", directory.resolve("thread").toString()));
        try (CommandRun strace = new CommandRun(command, Map.of())) {
            assumeTrue(strace.awaitLine("strace: ").contains("attached"), "strace may not attach to a process here");
            work.run();
        }
        try (Stream<Path> threads = Files.list(directory)) {
            for (Path thread : threads.toList()) {
                Files.readAllLines(thread, ISO_8859_1).forEach(this::parse);
            }
        }
        calls.sort(Comparator.comparing(Call::began));
    }

    /** The broker read the record from a socket, wrote it to a segment, and had synced that before it answered. */
    void assertSyncedBeforeAcknowledging(String partOfTheRecord) {
        Call request = first(
                BigDecimal.ZERO,
                call -> call.file.startsWith("socket:")
                        && call.name.equals("read")
                        && call.data.contains(partOfTheRecord));
        Call append = first(
                request.began,
                call -> call.file.endsWith(".log")
                        && call.name.startsWith("write")
                        && call.data.contains(partOfTheRecord));
        Call sync = first(append.began, call -> call.file.equals(append.file) && call.name.endsWith("sync"));
        Call answer = first(request.began, call -> call.file.equals(request.file) && call.name.startsWith("write"));

        assertThat(append.file).contains(Topic.GAMES.kafkaName());
        assertThat(sync.ended).isLessThan(answer.began);
    }

    private Call first(BigDecimal from, Predicate<Call> wanted) {
        return calls.stream()
                .filter(call -> call.began.compareTo(from) >= 0)
                .filter(wanted)
                .findFirst()
                .orElseThrow(() -> new AssertionError("No such call among " + calls.size()));
    }

    private void parse(String line) {
        Matcher call = LINE.matcher(line);
        if (call.matches()) {
            BigDecimal began = new BigDecimal(call.group(1));
            calls.add(new Call(
                    began, call.group(2), call.group(3), call.group(4), began.add(new BigDecimal(call.group(5)))));
        }
    }
}
