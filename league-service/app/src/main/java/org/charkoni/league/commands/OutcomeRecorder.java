package org.charkoni.league.commands;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.Terms;
import org.charkoni.contracts.log.Alarm;
import org.charkoni.contracts.log.Command;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.refusal.DoesNotFit;
import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.contracts.thread.Daemon;
import org.charkoni.league.queries.Audience;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.store.GameProgressProjection;
import org.charkoni.league.store.Outcome;
import org.charkoni.league.tournament.OutcomeDecider;
import org.charkoni.league.tournament.Tournament;
import org.jboss.logging.Logger;

/**
 * Notes games' outcomes in their clubs' streams. Standings follow the club's stream alone, so they have one order
 * however the topics interleave. Every instance has a clerk; the decider lets only one of them note an outcome.
 */
@Singleton
class OutcomeRecorder {
    private static final Logger LOG = Logger.getLogger(OutcomeRecorder.class);
    private static final Duration ROUNDS_APART = Duration.ofSeconds(1);

    private final ClubCommandHandler handler;
    private final Aggregates aggregates;
    private final GameProgressProjection games;
    private final Log log;
    private final LogHealth health;
    private final Daemon thread = new Daemon("outcome-clerk", this::run);
    /** Outcomes that no table of ours can take. They are logged once. */
    private final Set<Outcome> misfits = ConcurrentHashMap.newKeySet();

    OutcomeRecorder(
            ClubCommandHandler handler,
            Aggregates aggregates,
            GameProgressProjection games,
            Log log,
            LogHealth health) {
        this.handler = handler;
        this.aggregates = aggregates;
        this.games = games;
        this.log = log;
        this.health = health;
    }

    void start(@Observes StartupEvent event) {

        thread.start();
    }

    void stop(@Observes ShutdownEvent event) {
        thread.stop();
    }

    /** Before a decision that depends on the games: a move that has been answered is then certain to be seen. */
    void catchUp(TournamentId id) {
        Tournament tournament = aggregates.tournament(id);
        if (tournament.setup().terms().play() != Terms.Play.PAPER
                && tournament.rounds().count() > 0) {
            log.catchUp(Topic.GAMES, Deadline.forRequest());
            games.toNote(id).forEach(this::note);
        }
    }

    private void run() throws InterruptedException {
        while (true) {
            long nextRound = System.nanoTime() + ROUNDS_APART.toNanos();
            for (long left = ROUNDS_APART.toNanos(); left > 0; left = nextRound - System.nanoTime()) {
                games.awaitOutcome(Duration.ofNanos(left)).ifPresent(outcome -> ifAble(() -> note(outcome)));
            }
            ifAble(() -> games.toNote().forEach(this::note));
        }
    }

    /** Whatever is left undone, a later round finds in the database, as it finds what other instances left. */
    private void ifAble(Runnable noting) {
        try {
            if (health.hasCaughtUp()) {
                noting.run();
            }
        } catch (RuntimeException outage) {
            LOG.debug("Outcomes will be noted once Kafka and PostgreSQL both answer", outage);
        }
    }

    private void note(Outcome outcome) {
        if (misfits.contains(outcome)) {
            return;
        }
        try {
            handler.append(
                    Command.ofService(),
                    Audience.PUBLIC,
                    outcome.origin().tournament(),
                    (tournament, draft) -> OutcomeDecider.note(
                            tournament, outcome.origin().table(), outcome.gameVersion(), outcome.results()));
        } catch (Refused refused) {
            if (refused.refusal().kind() == Refusal.Kind.UNAVAILABLE) {
                throw refused;
            }
            giveUp(outcome, refused.refusal().code());
        } catch (DoesNotFit e) {
            giveUp(outcome, e.toString());
        }
    }

    private void giveUp(Outcome outcome, String why) {
        misfits.add(outcome);
        TableId table = outcome.origin().table();
        health.raise(new Alarm(
                Alarm.Kind.MISFIT,
                table + " " + outcome.gameVersion(),
                "the outcome at table %s cannot be noted: %s".formatted(table, why)));
    }
}
