package org.charkoni.deploy.bench;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.charkoni.deploy.bench.figure.Spread;
import org.charkoni.deploy.bench.harness.Load;

/** One client's answers, round after round. */
final class Timings {
    private final URI server;
    private final Load.Client client;
    private final List<Double> allMillis = new ArrayList<>();

    Timings(URI server, Load.Client client) {
        this.server = server;
        this.client = client;
    }

    void warmUp(Duration time) throws IOException, InterruptedException {
        Load.millis(server, client, time);
    }

    /** Runs a round, and gives its median in milliseconds. */
    double median(Duration time) throws IOException, InterruptedException {
        List<Double> millis = Load.millis(server, client, time);
        allMillis.addAll(millis);
        return Spread.of(millis).median();
    }

    /** Of all the rounds. */
    double p99() {
        return Spread.quantile(allMillis, 0.99);
    }
}
