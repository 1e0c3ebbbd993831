package org.charkoni.deploy.bench;

import java.io.IOException;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.bench.rig.PlainConsumer;
import org.charkoni.deploy.bench.rig.Rig;
import org.charkoni.deploy.installation.HealthReport;
import org.charkoni.deploy.installation.Service;

/** A service that starts on an empty store and reads the whole log, against the plain consumer. */
final class CatchUpBench {
    private static final long POLL_MILLIS = 100;

    private CatchUpBench() {}

    static Figure of(String name, Service service, Target target, Bench bench)
            throws IOException, InterruptedException {
        Rig rig = bench.withLongLog();
        rig.dropStores();
        PlainConsumer plain = new PlainConsumer(rig.kafka());
        plain.recordsPerSecond();
        return Figure.interleaved(
                name,
                "records/s",
                target,
                bench.effort().rounds(3),
                () -> recordsPerSecond(rig, service),
                plain::recordsPerSecond);
    }

    private static double recordsPerSecond(Rig rig, Service service) throws IOException, InterruptedException {
        rig.start(service);
        long firstLag = 0;
        long began = System.nanoTime();
        for (HealthReport health = rig.health(service); !health.isReady(); health = rig.health(service)) {
            System.err.print(health.log().path("lag").asLong() / 1000 + " ");
            if (firstLag == 0) {
                firstLag = health.log().path("lag").asLong();
                began = System.nanoTime();
            }
            Thread.sleep(POLL_MILLIS * 5);
        }
        double rate = firstLag * 1e9 / (System.nanoTime() - began);
        rig.dropStores();
        return rate;
    }
}
