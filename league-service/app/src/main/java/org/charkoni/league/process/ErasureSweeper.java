package org.charkoni.league.process;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.league.readmodel.PersonalTextRepository;
import org.charkoni.league.readmodel.PlayerRepository;
import org.charkoni.league.store.Aggregates;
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

    private final Aggregates aggregates;
    private final PlayerRepository players;
    private final PersonalTextRepository texts;
    private final Log log;
    private final LogHealth health;
    private volatile Instant nextSweep = Instant.MIN;

    ErasureSweeper(
            Aggregates aggregates, PlayerRepository players, PersonalTextRepository texts, Log log, LogHealth health) {
        this.aggregates = aggregates;
        this.players = players;
        this.texts = texts;
        this.log = log;
        this.health = health;
    }

    /** Returns once Kafka has the tombstones and the database has obeyed them. */
    public void writeTombstones(ClubId club, List<TextId> erased) {
        Map<UUID, byte @Nullable []> tombstones = new HashMap<>();
        erased.forEach(text -> tombstones.put(text.value(), null));
        log.appendTexts(club.value(), tombstones, Deadline.forRequest());
    }

    public void sweep() throws SQLException {
        List<ClubId> clubs = players.clubsWithErasures();
        clubs.forEach(club -> writeTombstones(club, aggregates.club(club).erasedTexts()));
        if (!clubs.isEmpty()) {
            texts.rewriteFile();
        }
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void sweepIfDue() {
        if (health.hasCaughtUp() && Instant.now().isAfter(nextSweep)) {
            try {
                sweep();
                nextSweep = Instant.now().plus(SWEEPS_APART);
            } catch (SQLException | RuntimeException outage) {
                LOG.warnf("The sweep for erased names did not finish, and will be tried again: %s", outage.toString());
                nextSweep = Instant.now().plus(TRIES_APART);
            }
        }
    }
}
