package org.charkoni.deploy.installation;

import java.io.IOException;
import java.time.Duration;
import org.charkoni.servers.BrokerSettings;
import org.charkoni.servers.ChildProcess;
import org.charkoni.servers.Ports;

/** Kafka with nothing else running, for a command that reads or writes a stopped installation's log. */
public final class StandaloneBroker implements AutoCloseable {

    private static final Duration TIMEOUT = Duration.ofMinutes(10);

    private final ChildProcess process;
    private final String address;

    private StandaloneBroker(ChildProcess process, String address) {
        this.process = process;
        this.address = address;
    }

    /** Returns once it listens. {@code owner} is the locked directory, or its draft. */
    public static StandaloneBroker start(DirectoryLock lock, DataDirectory owner)
            throws IOException, InterruptedException {
        BrokerSettings settings = BrokerSettings.single(owner.kafka());
        ChildProcess process = new Programs(lock.data()).broker(settings);
        try {
            lock.share(process.pid());
            process.await(() -> Ports.listens(settings.port()), TIMEOUT);
        } catch (IOException | InterruptedException | RuntimeException e) {
            process.close();
            throw e;
        }
        return new StandaloneBroker(process, settings.bootstrapServers());
    }

    public String address() {
        return address;
    }

    @Override
    public void close() {
        process.close();
    }
}
