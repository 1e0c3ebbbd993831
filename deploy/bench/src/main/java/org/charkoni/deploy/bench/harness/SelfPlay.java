package org.charkoni.deploy.bench.harness;

import java.util.List;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.game.NewGame;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.Referee;
import org.charkoni.games.rules.Revision;

/** Opens games with table dice for a {@link Playout}. */
public final class SelfPlay {
    private SelfPlay() {}

    public static Game opened(String variant, List<Seat> seats) {
        return Game.of(Referee.open(
                        new NewGame(variant, null, seats, Dice.TABLE, null, null).proposal(Revision.LATEST, null), null)
                .orRaise());
    }
}
