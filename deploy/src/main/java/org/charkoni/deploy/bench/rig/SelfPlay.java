package org.charkoni.deploy.bench.rig;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.ThrowTable;
import org.charkoni.games.game.Action;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.NewGame;
import org.charkoni.games.game.Referee;
import org.charkoni.games.game.Status;
import org.charkoni.games.rules.Move;

/** Plays a game with table dice against itself: fair throws, and any legal move as likely as another. */
public final class SelfPlay {
    /** An action and what the referee made of it. */
    public record Ply(Action action, List<GameEvent> events) {}

    private final RandomGenerator random;
    private Game game;

    public SelfPlay(String variant, List<Seat> seats, RandomGenerator random) {
        this.random = random;
        game = Game.of(Referee.open(new NewGame(variant, null, seats, Dice.TABLE, null, null), null)
                .orRaise());
    }

    public boolean isOver() {
        return game.status() != Status.PLAYING;
    }

    public Ply next() {
        Action action = choose();
        List<GameEvent> events = Referee.decide(game, action).orRaise();
        game = game.evolve(events);
        return new Ply(action, events);
    }

    private Action choose() {
        List<Move> moves = game.moves();
        if (!moves.isEmpty()) {
            Move move = moves.get(random.nextInt(moves.size()));
            return new Action.Move(move.using(), move.parts());
        }
        ThrowTable table = game.ruleset().throwTable();
        if (table.kind() == ThrowTable.Kind.COWRIES) {
            return new Action.Throw(Integer.bitCount(random.nextInt(1 << table.count())), null);
        }
        Integer[] faces = new Integer[table.count()];
        Arrays.setAll(
                faces, die -> table.values().get(random.nextInt(table.values().size())));
        return new Action.Throw(null, List.of(faces));
    }
}
