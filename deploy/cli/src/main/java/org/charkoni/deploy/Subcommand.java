package org.charkoni.deploy;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.charkoni.deploy.installation.DataDirectory;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A subcommand that works on one installation. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class Subcommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${env:HOME:-${sys:user.home}}/.charkoni",
            description = "The installation's data directory (default: ~/.charkoni).")
    private Path data;

    abstract void run(DataDirectory data, PrintWriter out) throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        if (data.toString().isBlank()) {
            throw new ParameterException(spec.commandLine(), "--data needs the name of a directory.");
        }
        run(new DataDirectory(data), spec.commandLine().getOut());
        return exitCode();
    }

    /** Asked once {@link #run} has returned. */
    int exitCode() {
        return ExitCode.OK;
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }
}
