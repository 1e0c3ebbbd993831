package org.charkoni.servers;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Whom PostgreSQL runs as. It refuses to run as root, so root starts it under another identity, which must still reach
 * a directory in somebody's private home.
 */
enum PostgresAccount {
    /** The ordinary user who runs this JVM. */
    SELF(),

    /** Root's own files and no others, seen from a user namespace. */
    NAMESPACE("unshare", "-U"),

    /** Where namespaces are forbidden (most containers), or the way to the directory leads through another's home. */
    NOBODY(
            "setpriv",
            "--reuid=65534",
            "--regid=65534",
            "--clear-groups",
            "--securebits=+no_setuid_fixup",
            "--inh-caps=-all,+dac_override",
            "--ambient-caps=+dac_override");

    private static final int NOBODY_ID = 65534;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<String> prefix;

    PostgresAccount(String... prefix) {
        this.prefix = List.of(prefix);
    }

    static PostgresAccount forDirectory(Path home) throws IOException, InterruptedException {
        if (!isRoot(home)) {
            return SELF;
        }
        for (PostgresAccount account : List.of(NAMESPACE, NOBODY)) {
            if (account.canWrite(home)) {
                return account;
            }
        }
        throw new CannotStart("PostgreSQL will not run as root, and neither unshare nor setpriv is allowed here,"
                + " so run Charkoni as an ordinary user.");
    }

    List<String> command(String... words) {
        return Stream.concat(prefix.stream(), Stream.of(words)).toList();
    }

    /** PostgreSQL insists on owning its data, which may have been made under another of these accounts. */
    void takeOver(Path data) throws IOException {
        Integer owner = this == NOBODY ? NOBODY_ID : 0;
        if (this == SELF || owner.equals(Files.getAttribute(data, "unix:uid"))) {
            return;
        }
        for (Path path : Directories.deepestFirst(data)) {
            Files.setAttribute(path, "unix:uid", owner, LinkOption.NOFOLLOW_LINKS);
        }
    }

    private boolean canWrite(Path directory) throws InterruptedException {
        try {
            ProcessBuilder test = new ProcessBuilder(command("test", "-w", directory.toString()));
            return test.redirectError(Redirect.DISCARD).start().waitFor() == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }

    /** Asks the file system, since the JDK's own answer is 0 for any user who has no entry in /etc/passwd. */
    private static boolean isRoot(Path home) throws IOException {
        Path mine = Files.createTempFile(home, "owner", null);
        try {
            return Files.getAttribute(mine, "unix:uid").equals(0);
        } finally {
            Files.delete(mine);
        }
    }
}
