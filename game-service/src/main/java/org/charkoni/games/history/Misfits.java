package org.charkoni.games.history;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import org.charkoni.contracts.id.GameId;
import org.charkoni.games.store.Key.Shelf;
import org.charkoni.games.store.Roll;
import org.charkoni.games.store.Store;
import org.jboss.logging.Logger;

/** The games that have been set aside. Each is logged and counted once, however often it is replayed. */
@Singleton
class Misfits {
    private static final Logger LOG = Logger.getLogger(Misfits.class);

    private final Roll games;

    Misfits(Store store, MeterRegistry metrics) {
        games = new Roll(store, Shelf.SET_ASIDE);
        FunctionCounter.builder("charkoni.games.set.aside", games, Roll::size)
                .description("Games with a record that does not fit")
                .register(metrics);
    }

    void notice(GameId game, long version, RuntimeException misfit) {
        if (games.add(game.toString())) {
            LOG.errorf("Game %s is set aside at version %d: %s", game, version, misfit.getMessage());
        }
    }
}
