package org.charkoni.deploy;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.keys.Keys;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.installation.DirectoryLock;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "keys",
        description =
                "Makes the keys and the admin's token if they are missing, for services that run in containers. Renews a token that is in its last 30 days.")
final class KeysCommand extends Subcommand {
    @Mixin
    private JsonOption json = new JsonOption();

    private record Made(String keys, String adminToken, Hash fingerprint) {}

    @Override
    void run(DataDirectory data, PrintWriter out) throws IOException, InterruptedException {
        try (DirectoryLock lock = DirectoryLock.on(data)) {
            lock.makeKeys();
        }
        Made made = new Made(
                data.keys().toString(),
                data.adminToken().toString(),
                Keys.createIfMissing(data.keys()).fingerprint());
        json.print(
                out,
                made,
                List.of(
                        "Keys         " + made.keys(),
                        "Admin token  " + made.adminToken(),
                        "Fingerprint  " + made.fingerprint()));
    }
}
