package org.charkoni.league.projection;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.league.readmodel.PendingPlanRepository;
import org.charkoni.league.readmodel.PendingRatingRepository;
import org.charkoni.league.store.DatabaseErrors;
import org.jboss.logging.Logger;

/** Brings plans and ratings up to date though nobody asks, for the next reader and for those who read the tables by SQL. */
@Singleton
class DeferredUpdates {
    private static final Logger LOG = Logger.getLogger(DeferredUpdates.class);

    private final PendingPlanRepository pendingPlans;
    private final PendingRatingRepository pendingRatings;
    private final PlanUpdater plans;
    private final RatingUpdater ratings;
    private final LogHealth health;

    DeferredUpdates(
            PendingPlanRepository pendingPlans,
            PendingRatingRepository pendingRatings,
            PlanUpdater plans,
            RatingUpdater ratings,
            LogHealth health) {
        this.pendingPlans = pendingPlans;
        this.pendingRatings = pendingRatings;
        this.plans = plans;
        this.ratings = ratings;
        this.health = health;
    }

    @Scheduled(every = "2s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void runIfCaughtUp() {
        if (health.hasCaughtUp()) {
            run();
        }
    }

    /** Whatever fails stays due, and holds up no other club. */
    void run() {
        attempt(() -> {
            pendingPlans.clubs().forEach(club -> attempt(() -> plans.update(club)));
            pendingRatings.clubs().forEach(club -> attempt(() -> ratings.update(club)));
        });
    }

    private static void attempt(Runnable update) {
        try {
            update.run();
        } catch (RuntimeException e) {
            LOG.log(DatabaseErrors.isTransient(e) ? Logger.Level.DEBUG : Logger.Level.ERROR, "An update stays due", e);
        }
    }
}
