package org.charkoni.deploy.installation;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import org.charkoni.contracts.json.Json;

/** How other commands find an installation that is ready. */
public record Running(long pid, URI league, URI games, String kafka) {
    public static Running in(DataDirectory data) throws IOException {
        try {
            Running running = Json.MAPPER.readValue(Files.readAllBytes(data.running()), Running.class);
            if (ProcessHandle.of(running.pid).isPresent()) {
                return running;
            }
        } catch (NoSuchFileException neverReady) {
            // The same to the operator as a file that its writer has left behind.
        }
        throw new Failure("Charkoni is not running in %s; start it with `charkoni up` and wait until it is ready."
                .formatted(data.root()));
    }

    void writeTo(DataDirectory data) throws IOException {
        data.write(data.running(), Json.MAPPER.writeValueAsString(this));
    }
}
