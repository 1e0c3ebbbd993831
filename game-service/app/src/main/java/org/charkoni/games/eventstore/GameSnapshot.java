package org.charkoni.games.eventstore;

import java.util.List;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.refusal.DoesNotFit;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.GameStatus;
import org.jspecify.annotations.Nullable;

/**
 * A game as one of its records left it.
 *
 * @param game null before the first record, and for good if that record opens no game
 */
public record GameSnapshot(
        GameId id, long version, Hash hash, @Nullable Game game) {
    static GameSnapshot beforeOpening(GameId id) {
        return new GameSnapshot(id, 0, Hash.NONE, null);
    }

    public GameStatus status() {
        return game == null ? GameStatus.SET_ASIDE : game.status();
    }

    /** The game after the next record. Throws {@link DoesNotFit} if its events cannot follow, or cannot be read. */
    @Nullable
    Game evolved(List<GameEvent> events) {
        if (version > 0 && status() == GameStatus.SET_ASIDE) {
            return game;
        }
        if (events.isEmpty()) {
            throw new DoesNotFit("Its events cannot be read");
        }
        return game == null ? Game.of(events) : game.evolve(events);
    }
}
