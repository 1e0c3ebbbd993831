package org.charkoni.deploy.system;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.charkoni.servers.Ports;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StartingIT {
    private static final int ORDINARY_USER = 65534; // nobody

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aBusyPortIsNamedAndNothingStarts(int offset) throws Exception {
        try (Site site = new Site(directory.resolve("data"));
                ServerSocket busy = new ServerSocket(site.port + offset, 1, InetAddress.getByName(Ports.LOOPBACK))) {
            assertThat(site.starting().refusal()).contains("Port " + busy.getLocalPort() + " is already in use");
            assertThat(site.processes()).isEmpty();
        }
    }

    @Test
    void stoppingHalfwayThroughAFirstStartLeavesNoProcess() throws Exception {
        try (Site site = new Site(directory.resolve("data"))) {
            Run up = site.starting();
            await().atMost(Run.PATIENCE).until(() -> Files.exists(site.data.resolve("logs/game-service.log")));
            up.terminate();

            assertThat(up.endsWith(143)).hasLineCount(1);
            assertThat(site.processes()).isEmpty();
        }
    }

    @Test
    void anOrdinaryUserCanRunIt() throws Exception {
        assumeTrue(Files.getAttribute(directory, "unix:uid").equals(0), "the other tests ran as an ordinary user");
        Path script = copyWhatWasBuilt();
        Files.setAttribute(directory, "unix:uid", ORDINARY_USER);
        List<String> launcher = List.of(
                "setpriv", "--reuid=" + ORDINARY_USER, "--regid=" + ORDINARY_USER, "--clear-groups", script.toString());

        try (Site site = new Site(directory.resolve("data"), launcher)) {
            Run up = site.up();
            assertThat(site.league().post("clubs", Map.of("name", "Club")).has("id"))
                    .isTrue();
            assertThat(Files.getAttribute(site.data.resolve("admin-token"), "unix:uid"))
                    .isEqualTo(ORDINARY_USER);

            up.terminate();

            up.endsWith(143);
            assertThat(site.processes()).isEmpty();
        }
    }

    /** The checkout may lie in root's home. Returns the copy's script. */
    private Path copyWhatWasBuilt() throws IOException {
        Path checkout = Site.SCRIPT.getParent().getParent();
        for (String part : List.of(
                "deploy/charkoni",
                "deploy/target/charkoni.jar",
                "deploy/target/lib",
                "game-service/target/quarkus-app",
                "league-service/target/quarkus-app")) {
            try (Stream<Path> files = Files.walk(checkout.resolve(part))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Path copy = directory.resolve(checkout.relativize(file));
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy, COPY_ATTRIBUTES);
                    Files.setPosixFilePermissions(copy, PosixFilePermissions.fromString("rwxr-xr-x"));
                }
            }
        }
        return directory.resolve("deploy/charkoni");
    }
}
