package org.charkoni.deploy.installation;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.charkoni.servers.ChildProcess;

/** The processes of one installation: notices when one ends, and stops them in order. */
final class Children implements AutoCloseable {
    private final Claim claim;
    private final List<ChildProcess> services = new ArrayList<>();
    private final List<ChildProcess> servers = new ArrayList<>();
    private final BlockingQueue<ChildProcess> ended = new LinkedBlockingQueue<>();

    Children(Claim claim) {
        this.claim = claim;
    }

    void addServer(ChildProcess server) throws IOException {
        add(servers, server);
    }

    void addService(ChildProcess service) throws IOException {
        add(services, service);
    }

    /** The next child to end, if one does within {@code patience}. */
    Optional<ChildProcess> awaitEnd(Duration patience) throws InterruptedException {
        return Optional.ofNullable(ended.poll(patience.toMillis(), TimeUnit.MILLISECONDS));
    }

    /** The services go first, so that they can finish the writes they have begun. */
    @Override
    public void close() {
        for (List<ChildProcess> group : List.of(services, servers)) {
            group.forEach(ChildProcess::askToStop);
            group.forEach(ChildProcess::close);
        }
    }

    private void add(List<ChildProcess> group, ChildProcess child) throws IOException {
        group.add(child);
        child.whenEnded(() -> ended.add(child));
        claim.share(child.pid());
    }
}
