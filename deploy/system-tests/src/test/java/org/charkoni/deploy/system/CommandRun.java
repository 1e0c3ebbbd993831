package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** One run of a command, seen as an operator sees it: what it prints, how it ends, which processes it has. */
final class CommandRun implements AutoCloseable {
    static final Duration TIMEOUT = Duration.ofMinutes(6);

    private final Path output;
    private final Process process;

    CommandRun(List<String> command, Map<String, String> environment) throws IOException {
        output = Files.createTempFile("charkoni-run", ".txt");
        output.toFile().deleteOnExit();
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        // A test gets only the options that it asks for.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().putAll(environment);
        process = builder.directory(output.getParent().toFile()).start();
    }

    String output() {
        try {
            // This line is the JVM's, and not the command's.
            return new String(Files.readAllBytes(output), StandardCharsets.UTF_8)
                    .replaceFirst("^Picked up JAVA_TOOL_OPTIONS: .*\n", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for a line that begins so, and returns it. */
    String awaitLine(String beginning) {
        await().atMost(TIMEOUT)
                .until(() -> !process.isAlive() || line(beginning).isPresent());
        return line(beginning).orElseThrow(() -> new AssertionError("No \"" + beginning + "\" in:\n" + output()));
    }

    /** Waits for the end, checks the exit status, and returns all that was printed. */
    String endsWith(int status) throws InterruptedException {
        return endsWith(status, TIMEOUT);
    }

    String endsWith(int status, Duration timeout) throws InterruptedException {
        assertThat(process.waitFor(timeout.toSeconds(), TimeUnit.SECONDS))
                .as(this::output)
                .isTrue();
        assertThat(process.exitValue()).as(this::output).isEqualTo(status);
        return output();
    }

    /** Waits for a failure that is explained in one line, and returns the line. */
    String refusal() throws InterruptedException {
        String said = endsWith(1);
        assertThat(said).hasLineCount(1);
        return said;
    }

    List<ProcessHandle> descendants() {
        return process.descendants().toList();
    }

    List<ProcessHandle> children() {
        return process.children().toList();
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    /** Whether a tool is installed, and ends well. */
    static boolean succeeds(String... command) throws InterruptedException {
        try {
            ProcessBuilder tool = new ProcessBuilder(command).redirectErrorStream(true);
            return tool.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor() == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }

    void terminate() {
        process.destroy();
    }

    void kill() {
        process.destroyForcibly();
    }

    /** An orphan that has ended may wait long to be reaped, but has no command any more. */
    static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    @Override
    public void close() {
        terminate();
        process.onExit().completeOnTimeout(process, 1, TimeUnit.MINUTES).join().destroyForcibly();
    }

    private Optional<String> line(String beginning) {
        return output().lines().filter(line -> line.startsWith(beginning)).findFirst();
    }
}
