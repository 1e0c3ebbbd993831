package org.charkoni.games.eventstore;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.GameEvent.DiceCommitted;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.keys.Keys;
import org.charkoni.contracts.refusal.Decision;
import org.charkoni.games.game.Action;
import org.charkoni.games.game.DiceSeed;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.Referee;
import org.charkoni.games.game.ServerDice;
import org.jspecify.annotations.Nullable;

/**
 * Keeps games' seeds, and gives one out only when its game has ended. A throw depends on nothing but the seeds and its
 * number, so a repeated request, a lost race or another instance makes the same one.
 */
@Singleton
public class DiceSeeds {
    private static final int SALT_BYTES = 16;

    private final Keys keys;
    private final SecureRandom random = new SecureRandom();

    DiceSeeds(Keys keys) {
        this.keys = keys;
    }

    /** The referee's decision on any action, with the throw made here if the game has server dice. */
    public Decision<GameEvent> decide(GameId id, Game game, Action action) {
        return Referee.decide(game, action, seed(id, game));
    }

    /** Null unless the game had ended at that version, and was opened with this installation's dice key. */
    public @Nullable DiceSeed revealed(GameSnapshot snapshot) {
        Game game = snapshot.game();
        return game != null && game.showsSeed() ? seed(snapshot.id(), game) : null;
    }

    DiceCommitted commit(GameId id) {
        byte[] bytes = new byte[SALT_BYTES];
        random.nextBytes(bytes);
        String salt = HexFormat.of().formatHex(bytes);
        return new DiceCommitted(salt, DiceSeed.of(keys.diceSeed(id, salt)).commitment());
    }

    private @Nullable DiceSeed seed(GameId id, Game game) {
        ServerDice dice = game.irrevocable().dice();
        if (dice == null) {
            return null;
        }
        DiceSeed seed = DiceSeed.of(keys.diceSeed(id, dice.committed().salt()));
        return dice.isOpenedBy(seed) ? seed : null;
    }
}
