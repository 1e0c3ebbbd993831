package org.charkoni.deploy;

import java.io.IOException;
import java.io.PrintWriter;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.installation.DirectoryLock;
import picocli.CommandLine.Command;

@Command(
        name = "rebuild",
        description = "While stopped: drops every store but the log. The next up fills them again from the log.")
final class RebuildCommand extends Subcommand {
    @Override
    void run(DataDirectory data, PrintWriter out) throws IOException, InterruptedException {
        try (DirectoryLock lock = DirectoryLock.onExisting(data)) {
            lock.dropStores();
        }
        out.println("Dropped the stores in " + data.root() + ". The next `charkoni up` rebuilds them from the log.");
    }
}
