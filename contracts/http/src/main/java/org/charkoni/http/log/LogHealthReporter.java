package org.charkoni.http.log;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.stream.LongStream;
import org.charkoni.contracts.log.Alarm;
import org.charkoni.contracts.log.LogHealth;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.HealthCheckResponseBuilder;
import org.eclipse.microprofile.health.Readiness;

/** Ready means "has caught up with the log since it started": reads go on while Kafka is down. */
@Readiness
@Singleton
public class LogHealthReporter implements HealthCheck, MeterBinder {
    private final LogHealth health;

    LogHealthReporter(LogHealth health) {
        this.health = health;
    }

    @Override
    public HealthCheckResponse call() {
        HealthCheckResponseBuilder response = HealthCheckResponse.named("log")
                .status(health.isReady())
                .withData("caughtUp", health.hasCaughtUp())
                .withData("kafkaAnswers", health.kafkaAnswers())
                .withData("lag", health.lag());
        health.latest(Alarm.Kind.GAP).ifPresent(gap -> response.withData("gap", gap));
        health.latest(Alarm.Kind.MISFIT).ifPresent(misfit -> response.withData("misfit", misfit));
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
        FunctionCounter.builder(
                        "charkoni.log.misfits",
                        health,
                        log -> log.alarms(Alarm.Kind.MISFIT).size())
                .description("Accepted records that are passed over, since their events cannot be read or applied")
                .register(registry);
        Gauge.builder("charkoni.log.stopped", health, log -> log.stoppages().size())
                .description("Reasons for which writes are refused until an operator acts")
                .register(registry);
        Gauge.builder("charkoni.log.kafka.answers", health, log -> log.kafkaAnswers() ? 1 : 0)
                .description("1 while Kafka answers, and 0 while it does not")
                .register(registry);
        health.timeAppendsWith(Timer.builder("charkoni.log.append")
                .description("From sending a record until this instance's store has it")
                .serviceLevelObjectives(LongStream.of(2, 5, 10, 25, 50, 100, 250, 1_000, 4_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry)::record);
    }
}
