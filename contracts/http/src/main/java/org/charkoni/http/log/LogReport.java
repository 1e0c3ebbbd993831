package org.charkoni.http.log;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.inject.Singleton;
import org.charkoni.contracts.log.LogHealth;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.HealthCheckResponseBuilder;
import org.eclipse.microprofile.health.Readiness;

/** Ready means "has caught up with the log since it started": reads go on while Kafka is down. */
@Readiness
@Singleton
public class LogReport implements HealthCheck, MeterBinder {
    private final LogHealth health;

    LogReport(LogHealth health) {
        this.health = health;
    }

    @Override
    public HealthCheckResponse call() {
        HealthCheckResponseBuilder response = HealthCheckResponse.named("log")
                .status(health.isReady())
                .withData("caughtUp", health.hasCaughtUp())
                .withData("lag", health.lag());
        health.latestGap().ifPresent(gap -> response.withData("gap", gap));
        if (!health.stoppages().isEmpty()) {
            response.withData("stopped", String.join(" ", health.stoppages()));
        }
        return response.build();
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("charkoni.log.lag", health, LogHealth::lag)
                .description("Records in the log that the store has yet to read")
                .register(registry);
        FunctionCounter.builder("charkoni.log.lost.races", health, LogHealth::lostRaces)
                .description("Records skipped because another took their version")
                .register(registry);
        FunctionCounter.builder("charkoni.log.skipped", health, LogHealth::junk)
                .description("Records skipped because they are no envelope")
                .register(registry);
        FunctionCounter.builder("charkoni.log.gaps", health, LogHealth::gaps)
                .description("Records whose predecessor is missing from the log")
                .register(registry);
    }
}
