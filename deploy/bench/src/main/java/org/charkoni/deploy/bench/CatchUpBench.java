package org.charkoni.deploy.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Spread;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.bench.harness.BenchInstallation;
import org.charkoni.deploy.bench.harness.PlainConsumer;
import org.charkoni.deploy.installation.HealthReport;
import org.charkoni.deploy.installation.Service;

/**
 * A service that starts on an empty store and reads the whole log, against the plain consumer. Only a new process has
 * an empty store, so the log begins with records on which it warms up, and the figure is for the rest.
 */
final class CatchUpBench {
    private static final long POLL_MILLIS = 200;

    private final BenchInstallation installation;
    private final Service service;
    private final long timedRecords;
    private final List<Double> secondsFromLaunch = new ArrayList<>();

    private CatchUpBench(BenchInstallation installation, Service service, long timedRecords) {
        this.installation = installation;
        this.service = service;
        this.timedRecords = timedRecords;
    }

    static Figure of(String name, Service service, Target target, Bench bench)
            throws IOException, InterruptedException {
        BenchInstallation installation = bench.withLongLog();
        installation.dropStores();
        CatchUpBench ours =
                new CatchUpBench(installation, service, bench.effort().of(Bench.TIMED_RECORDS));
        PlainConsumer plain = new PlainConsumer(installation.kafka());
        plain.recordsPerSecond();
        Figure figure = Figure.interleaved(
                name, "records/s", target, bench.effort().rounds(3), ours::recordsPerSecond, plain::recordsPerSecond);
        return figure.with(
                "secondsFromLaunchToReady", Spread.of(ours.secondsFromLaunch).median());
    }

    /** From the last report that had all the timed records still to read, or else from the first that had any. */
    private double recordsPerSecond() throws IOException, InterruptedException {
        installation.dropStores();
        long launched = System.nanoTime();
        installation.start(service);
        long began = launched;
        long records = 0;
        for (HealthReport health = installation.health(service);
                !health.isReady();
                health = installation.health(service)) {
            long lag = health.log().path("lag").asLong();
            if (lag >= timedRecords || lag > records) {
                records = lag;
                began = System.nanoTime();
            }
            installation.requireFollowing(service, health);
            Thread.sleep(POLL_MILLIS);
        }
        long ended = System.nanoTime();
        installation.stop(service);
        secondsFromLaunch.add((ended - launched) / 1e9);
        return records * 1e9 / (ended - began);
    }
}
