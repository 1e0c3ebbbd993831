package org.charkoni.games.audit.replay;

import org.charkoni.contracts.game.GameEvent.DiceCommitted;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.keys.Keys;
import org.charkoni.games.game.DiceSeed;
import org.jspecify.annotations.Nullable;

/** Where a replay gets the seed of a game with server dice. Without one, any possible throw passes. */
public interface Seeds {

    @Nullable
    DiceSeed of(GameId game, DiceCommitted committed);

    static Seeds from(Keys keys) {
        return (game, committed) -> DiceSeed.of(keys.diceSeed(game, committed.salt()));
    }
}
