package org.charkoni.deploy;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.charkoni.deploy.backup.BackupContents;
import org.charkoni.deploy.backup.Restore;
import org.charkoni.deploy.installation.DataDirectory;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "restore", description = "Makes an installation from a backup, in a directory that is new or empty.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RestoreCommand extends Subcommand {

    @Parameters(paramLabel = "FILE", description = "A file that `charkoni backup` wrote.")
    private Path file;

    @Option(
            names = "--partitions",
            paramLabel = "N",
            defaultValue = "1",
            converter = PartitionCount.class,
            description =
                    "How many partitions each topic gets, for good (default: ${DEFAULT-VALUE}). A single broker is fastest with one.")
    private int partitions;

    @Mixin
    private JsonOption json = new JsonOption();

    @Override
    void run(DataDirectory data, PrintWriter out) throws IOException, InterruptedException {
        BackupContents contents = Restore.into(data, file, partitions);
        json.print(
                out,
                contents.counts(),
                List.of(
                        "Restored %s into %s.".formatted(contents.written(), data.root()),
                        "Warning: whatever happened after %s is undone.".formatted(contents.taken()),
                        "  Later revocations are undone, so those tokens work again. Revoke them again.",
                        "  Later erasures are undone, so those names are back. Erase them again.",
                        "  Unfinished server-dice games would repeat throws that players may have seen. Void them.",
                        "Start it with `charkoni up` on this directory."));
    }

    static final class PartitionCount implements ITypeConverter<Integer> {
        private static final int MOST = 100;

        @Override
        public Integer convert(String text) {
            int count = text.matches("[0-9]{1,3}") ? Integer.parseInt(text) : 0;
            if (count < 1 || count > MOST) {
                throw new TypeConversionException("'%s' is not a number from 1 to %d.".formatted(text, MOST));
            }
            return count;
        }
    }
}
