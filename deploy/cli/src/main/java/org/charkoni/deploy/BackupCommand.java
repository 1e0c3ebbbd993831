package org.charkoni.deploy;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.charkoni.deploy.backup.Backup;
import org.charkoni.deploy.backup.BackupContents;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.installation.DirectoryLock;
import org.charkoni.deploy.installation.RunningInstallation;
import org.charkoni.deploy.installation.StandaloneBroker;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Writes the log and the keys to one file, whether Charkoni is running or not.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class BackupCommand extends Subcommand {

    @Parameters(paramLabel = "FILE", description = "The file to write.")
    private Path file;

    @Option(names = "--replace", description = "Replace FILE if it exists, once the new backup is whole.")
    private boolean replace;

    @Mixin
    private JsonOption json = new JsonOption();

    @Override
    void run(DataDirectory data, PrintWriter out) throws IOException, InterruptedException {
        Backup.requireRoom(file, replace);
        BackupContents contents;
        if (DirectoryLock.isHeld(data)) {
            contents = write(RunningInstallation.in(data).kafka(), data);
        } else {
            data.requireLog();
            try (DirectoryLock lock = DirectoryLock.onExisting(data);
                    StandaloneBroker broker = StandaloneBroker.start(lock, data)) {
                contents = write(broker.address(), data);
            }
        }
        json.print(
                out,
                contents.counts(),
                List.of(
                        "Wrote %s: %s.".formatted(file, contents.written()),
                        "Whoever has this file can act as the admin and read every name. Keep it safe, on another disk."));
    }

    private BackupContents write(String kafka, DataDirectory data) throws IOException {
        return Backup.write(KafkaSettings.of(kafka), data.keys(), file, replace);
    }
}
