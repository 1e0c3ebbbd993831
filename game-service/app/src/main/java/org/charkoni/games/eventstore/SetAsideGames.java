package org.charkoni.games.eventstore;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.refusal.DoesNotFit;
import org.charkoni.games.eventstore.rocksdb.KeyPrefix;
import org.charkoni.games.eventstore.rocksdb.PersistentSet;
import org.charkoni.games.eventstore.rocksdb.RocksStore;
import org.jboss.logging.Logger;

/** The games that have been set aside. Each is logged and counted once, however often it is replayed. */
@Singleton
class SetAsideGames {
    private static final Logger LOG = Logger.getLogger(SetAsideGames.class);

    private final PersistentSet games;

    SetAsideGames(RocksStore store, MeterRegistry metrics) {
        games = new PersistentSet(store, KeyPrefix.SET_ASIDE);
        FunctionCounter.builder("charkoni.games.set.aside", games, PersistentSet::size)
                .description("Games with a record that does not fit")
                .register(metrics);
    }

    void notice(GameId game, long version, DoesNotFit misfit) {
        if (games.add(game.toString())) {
            LOG.errorf("Game %s is set aside at version %d: %s", game, version, misfit.getMessage());
        }
    }
}
