package org.charkoni.games.game;

import java.util.List;
import java.util.Map;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.GameEvent.Adjudicated;
import org.charkoni.contracts.game.GameEvent.Awaited;
import org.charkoni.contracts.game.GameEvent.CameHome;
import org.charkoni.contracts.game.GameEvent.Captured;
import org.charkoni.contracts.game.GameEvent.Closed;
import org.charkoni.contracts.game.GameEvent.DiceCommitted;
import org.charkoni.contracts.game.GameEvent.EarnedThrow;
import org.charkoni.contracts.game.GameEvent.Finished;
import org.charkoni.contracts.game.GameEvent.Forfeited;
import org.charkoni.contracts.game.GameEvent.GoBegan;
import org.charkoni.contracts.game.GameEvent.Lapsed;
import org.charkoni.contracts.game.GameEvent.Moved;
import org.charkoni.contracts.game.GameEvent.Noted;
import org.charkoni.contracts.game.GameEvent.Opened;
import org.charkoni.contracts.game.GameEvent.OpeningCalled;
import org.charkoni.contracts.game.GameEvent.Passed;
import org.charkoni.contracts.game.GameEvent.PositionSet;
import org.charkoni.contracts.game.GameEvent.Rewound;
import org.charkoni.contracts.game.GameEvent.SeedAdded;
import org.charkoni.contracts.game.GameEvent.Stood;
import org.charkoni.contracts.game.GameEvent.Threw;
import org.charkoni.contracts.game.GameEvent.TimeCalled;
import org.charkoni.contracts.game.GameEvent.TurnBegan;
import org.charkoni.contracts.game.GameEvent.TurnLost;
import org.charkoni.contracts.game.GameEvent.Voided;
import org.charkoni.contracts.variant.Ruleset;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.games.rules.Move;
import org.charkoni.games.rules.Position;
import org.charkoni.games.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * What a game's events add up to. {@link #evolve} runs no rule, and throws {@link IllegalArgumentException} on an
 * event that does not fit.
 *
 * @param rules made from the pinned ruleset, for the referee and for listing moves
 * @param opening the throws for who begins, while they last
 */
public record Game(
        Opened opened,
        Rules rules,
        Position position,
        Turn turn,
        @Nullable Opening opening,
        Race race,
        Irrevocable irrevocable) {

    /** Replays a history from its first event. */
    public static Game of(List<? extends GameEvent> events) {
        if (events.isEmpty() || !(events.get(0) instanceof Opened opened)) {
            throw new IllegalArgumentException("A game begins by being opened");
        }
        Rules rules = Rules.of(opened.ruleset());
        Turn turn = Turn.of(opened.ruleset().seats().get(0));
        return new Game(opened, rules, rules.position(opened.position()), turn, null, Race.STARTED, Irrevocable.NOTHING)
                .evolve(events.subList(1, events.size()));
    }

    public Ruleset ruleset() {
        return opened.ruleset();
    }

    public Status status() {
        return race.status();
    }

    /** Whether a game with server dice has ended, which is for good, so that its seed may be shown. */
    public boolean showsSeed() {
        return irrevocable.dice() != null && status() != Status.PLAYING && status() != Status.SET_ASIDE;
    }

    /** Whether a rewind can put it in play. */
    boolean canResume() {
        return status() == Status.PLAYING
                || (opened.dice() == Dice.TABLE && (status() == Status.FINISHED || status() == Status.VOID));
    }

    /** Every legal move; none while the seat must still throw or stand. */
    public List<Move> moves() {
        return status() == Status.PLAYING && turn.canMove()
                ? rules.moves(position, turn.seat(), turn.values())
                : List.of();
    }

    public Game setAside() {
        return with(race.ended(Status.SET_ASIDE, List.of()));
    }

    public Game evolve(List<? extends GameEvent> events) {
        Game game = this;
        for (GameEvent event : events) {
            game = game.evolve(event);
        }
        return game;
    }

    public Game evolve(GameEvent event) {
        if (event instanceof Closed) {
            return with(race.ended(Status.CLOSED, List.of()));
        }
        if (event instanceof Noted) {
            return this;
        }
        if (event instanceof Voided && (status() == Status.PLAYING || status() == Status.FINISHED)) {
            return with(race.ended(Status.VOID, List.of()));
        }
        if (event instanceof Rewound rewound && canResume()) {
            return Moments.restore(this, rewound.restored());
        }
        if (status() != Status.PLAYING) {
            throw new IllegalArgumentException("The game is " + status().keyword());
        }
        if (event instanceof Awaited awaited) {
            return with(position, turn.awaiting(seated(awaited.seat()), awaited.due()));
        }
        if (event instanceof Threw threw) {
            return afterThrow(threw);
        }
        if (event instanceof Moved moved) {
            Position next = position.afterMove(seated(moved.owner()), moved.parts(), moved.manner());
            return with(next, turn.without(moved.using()));
        }
        if (event instanceof TurnBegan began) {
            return new Game(
                    opened,
                    rules,
                    position.rested(),
                    Turn.of(seated(began.seat())),
                    null,
                    race.afterTurnBegan(began.seat()),
                    irrevocable);
        }
        if (event instanceof GoBegan) {
            return with(position.rested(), turn.nextGo());
        }
        if (event instanceof EarnedThrow earned) {
            return with(position, turn.earning(earned.reason() == EarnedThrow.Reason.GRACE));
        }
        if (event instanceof Lapsed lapsed) {
            return with(position, turn.without(lapsed.values()));
        }
        if (event instanceof Captured captured) {
            return with(position.afterCapture(captured), turn);
        }
        return afterRarer(event);
    }

    private Game afterRarer(GameEvent event) {
        if (event instanceof Stood || event instanceof Passed || event instanceof Adjudicated) {
            return this;
        }
        if (event instanceof OpeningCalled called) {
            return new Game(opened, rules, position, turn, new Opening(called.seats(), List.of()), race, irrevocable);
        }
        if (event instanceof TurnLost lost) {
            return lost.position() == null ? this : with(rules.position(lost.position()), turn);
        }
        if (event instanceof CameHome home) {
            return with(race.withHome(home.side()));
        }
        if (event instanceof Forfeited forfeit) {
            Game out = with(race.withForfeit(forfeit.side()))
                    .with(forfeit.reason() == null ? irrevocable.withWithdrawn(forfeit.side()) : irrevocable);
            return forfeit.piecesLeave()
                    ? out.with(position.without(forfeit.side()), turn.forgetting(forfeit.side()))
                    : out;
        }
        if (event instanceof Finished finished) {
            return with(race.ended(Status.FINISHED, finished.results()));
        }
        if (event instanceof PositionSet set) {
            return with(rules.position(set.position()), Turn.of(turn.seat()));
        }
        if (event instanceof TimeCalled) {
            return with(irrevocable.withTimeCalled());
        }
        ServerDice dice = irrevocable.dice();
        if (event instanceof DiceCommitted committed && dice == null && opened.dice() == Dice.SERVER) {
            return with(irrevocable.with(new ServerDice(committed, Map.of(), 0)));
        }
        if (event instanceof SeedAdded added && dice != null && dice.thrown() == 0) {
            return with(irrevocable.with(dice.withSeed(seated(added.seat()), added.seed())));
        }
        throw new IllegalArgumentException(
                "A game in play cannot be " + event.getClass().getSimpleName());
    }

    private Game afterThrow(Threw threw) {
        if (threw.seat() != turn.seat() || !turn.canThrow() || threw.opening() != (opening != null)) {
            throw new IllegalArgumentException(threw.seat() + " is not due to make that throw");
        }
        if (!ruleset().throwTable().values().containsAll(threw.values())) {
            throw new IllegalArgumentException(threw.values() + " cannot be thrown");
        }
        Turn next = opening == null ? turn.afterThrow(threw.values(), position) : turn;
        return new Game(
                opened,
                rules,
                position,
                next,
                opening == null ? null : opening.with(threw),
                race,
                irrevocable.afterThrow());
    }

    Seat seated(Seat seat) {
        if (!ruleset().seats().contains(seat)) {
            throw new IllegalArgumentException(seat + " is not playing");
        }
        return seat;
    }

    private Game with(Position nextPosition, Turn nextTurn) {
        return new Game(opened, rules, nextPosition, nextTurn, opening, race, irrevocable);
    }

    private Game with(Race next) {
        return new Game(opened, rules, position, turn, opening, next, irrevocable);
    }

    private Game with(Irrevocable next) {
        return new Game(opened, rules, position, turn, opening, race, next);
    }
}
