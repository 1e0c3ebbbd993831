package org.charkoni.deploy;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.charkoni.deploy.backup.Contents;
import org.charkoni.deploy.backup.Restore;
import org.charkoni.deploy.installation.DataDirectory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Makes an installation from a backup, in a directory that is new or empty.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RestoreCommand extends Subcommand {

    @Parameters(paramLabel = "FILE", description = "A file that `charkoni backup` wrote.")
    private Path file;

    @Override
    void run(DataDirectory data, PrintWriter out) throws IOException, InterruptedException {
        Contents contents = Restore.into(data, file);
        out.printf("Restored %s into %s.%n", contents.written(), data.root());
        out.printf("Warning: whatever happened after %s is undone.%n", contents.taken());
        out.println("  Later revocations are undone, so those tokens work again. Revoke them again.");
        out.println("  Later erasures are undone, so those names are back. Erase them again.");
        out.println("  Unfinished server-dice games would repeat throws that players may have seen. Void them.");
        out.println("Start it with `charkoni up` on this directory.");
    }
}
