package org.charkoni.league.commands;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.thread.Daemon;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.store.PersonalTextProjection;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Writes a tombstone for every text that an erasure names, at each start and then daily. That makes up for any that a
 * crash or a restore lost. It also rolls just those partitions that need it: Kafka never compacts the segment that it
 * is writing, and begins a new one only on an append.
 */
@Singleton
public class ErasureSweeper {
    private static final Logger LOG = Logger.getLogger(ErasureSweeper.class);
    private static final Duration SWEEPS_APART = Duration.ofDays(1);
    private static final Duration TRIES_APART = Duration.ofMinutes(1);
    private static final Duration WHILE_CATCHING_UP = Duration.ofSeconds(1);

    private final Aggregates aggregates;
    private final PersonalTextProjection texts;
    private final Log log;
    private final LogHealth health;
    private final Daemon thread = new Daemon("sweeper", this::run);

    ErasureSweeper(Aggregates aggregates, PersonalTextProjection texts, Log log, LogHealth health) {
        this.aggregates = aggregates;
        this.texts = texts;
        this.log = log;
        this.health = health;
    }

    void start(@Observes StartupEvent event) {

        thread.start();
    }

    void stop(@Observes ShutdownEvent event) {
        thread.stop();
    }

    /** Returns once Kafka has the tombstones and the database has obeyed them. */
    void bury(ClubId club, List<TextId> erased) {
        Map<UUID, byte @Nullable []> tombstones = new HashMap<>();
        erased.forEach(text -> tombstones.put(text.value(), null));
        log.appendTexts(club.value(), tombstones, Deadline.forRequest());
    }

    public void sweep() {
        boolean anyErased = false;
        for (ClubId club : aggregates.clubs()) {
            List<TextId> erased = aggregates.club(club).erasedTexts();
            if (!erased.isEmpty()) {
                bury(club, erased);
                anyErased = true;
            }
        }
        if (anyErased) {
            texts.scrub();
        }
    }

    private void run() throws InterruptedException {
        while (true) {
            Thread.sleep((health.hasCaughtUp() ? trySweep() : WHILE_CATCHING_UP).toMillis());
        }
    }

    /** Returns how long to wait before the next. */
    private Duration trySweep() {
        try {
            sweep();
            return SWEEPS_APART;
        } catch (RuntimeException outage) {
            LOG.warnf("The sweep for erased names did not finish, and will be tried again: %s", outage.toString());
            return TRIES_APART;
        }
    }
}
