package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.charkoni.servers.Ports;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StartingIT {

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
            CommandRun up = site.starting();
            await().atMost(CommandRun.TIMEOUT).until(() -> Files.exists(site.data.resolve("logs/game-service.log")));
            up.terminate();

            assertThat(up.endsWith(143)).hasLineCount(1);
            assertThat(site.processes()).isEmpty();
        }
    }
}
