package org.charkoni.deploy;

import java.io.IOException;
import java.io.PrintWriter;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.status.InstallationStatus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Says whether all is well. Exits with 0 if it is, and 1 if it is not.")
final class StatusCommand extends Subcommand {

    @Mixin
    private JsonOption json = new JsonOption();

    private boolean well;

    @Override
    void run(DataDirectory data, PrintWriter out) throws IOException, InterruptedException {
        InstallationStatus status = InstallationStatus.of(data);
        well = status.well();
        json.print(out, status, status.lines());
    }

    @Override
    int exitCode() {
        return well ? 0 : 1;
    }
}
