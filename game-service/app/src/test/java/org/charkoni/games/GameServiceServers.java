package org.charkoni.games;

import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.charkoni.servers.Broker;
import org.charkoni.servers.Directories;

/** A real broker and fresh directories, for the one boot that all of the service's tests share. */
public class GameServiceServers implements QuarkusTestResourceLifecycleManager {
    private Broker broker;
    private Path directory;

    @Override
    public Map<String, String> start() {
        try {
            directory = Files.createTempDirectory("charkoni-games");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        broker = Broker.temporary();
        return Map.of(
                "kafka.bootstrap.servers", broker.bootstrapServers(),
                "charkoni.log.partitions", "3",
                "charkoni.keys", directory.resolve("keys").toString(),
                "charkoni.store", directory.resolve("store").toString());
    }

    @Override
    public void stop() {
        broker.close();
        Directories.delete(directory);
    }
}
