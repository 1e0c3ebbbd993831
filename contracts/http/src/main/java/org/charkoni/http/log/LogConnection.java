package org.charkoni.http.log;

import io.quarkus.arc.All;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.Startup;
import io.smallrye.common.annotation.Identifier;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import org.charkoni.contracts.kafka.KafkaLog;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.charkoni.contracts.kafka.UnsafeLog;
import org.charkoni.contracts.log.AlarmStore;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.RecordAcceptor;
import org.charkoni.http.live.ChangeNotifier;
import org.jboss.logging.Logger;

/** Follows the log into every {@link Projection} bean of the service, which therefore must not need the log. */
@Singleton
public class LogConnection {
    private static final Logger LOG = Logger.getLogger(LogConnection.class);

    @Produces
    @Singleton
    LogHealth health(AlarmStore alarms) {
        return new LogHealth(alarms);
    }

    @Produces
    @Singleton
    RecordAcceptor acceptor(LogHealth health) {
        return new RecordAcceptor(health);
    }

    @Produces
    @Singleton
    KafkaSettings kafka(@Identifier("default-kafka-broker") Map<String, Object> client, LogSettings settings) {
        return new KafkaSettings(client, settings.partitions());
    }

    @Produces
    @Singleton
    @Startup
    KafkaLog log(
            KafkaSettings settings,
            @All List<Projection> projections,
            LogHealth health,
            ChangeNotifier changeNotifier) {
        return KafkaLog.follow(settings, projections, changeNotifier, health, LogConnection::refuseToStart);
    }

    /** Before the stores are closed under the follower. */
    void stop(@Observes ShutdownEvent event, KafkaLog log) {
        log.close();
    }

    private static void refuseToStart(UnsafeLog fault) {
        LOG.error("Charkoni cannot start: " + fault.getMessage());
        Quarkus.asyncExit(1);
    }
}
