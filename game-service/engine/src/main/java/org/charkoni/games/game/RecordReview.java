package org.charkoni.games.game;

import static org.charkoni.games.game.Referee.refused;

import java.util.List;
import java.util.Set;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.GameEvent.Adjudicated;
import org.charkoni.contracts.game.GameEvent.Closed;
import org.charkoni.contracts.game.GameEvent.DiceCommitted;
import org.charkoni.contracts.game.GameEvent.Forfeited;
import org.charkoni.contracts.game.GameEvent.Moved;
import org.charkoni.contracts.game.GameEvent.Noted;
import org.charkoni.contracts.game.GameEvent.Opened;
import org.charkoni.contracts.game.GameEvent.Passed;
import org.charkoni.contracts.game.GameEvent.PositionSet;
import org.charkoni.contracts.game.GameEvent.Rewound;
import org.charkoni.contracts.game.GameEvent.SeedAdded;
import org.charkoni.contracts.game.GameEvent.Stood;
import org.charkoni.contracts.game.GameEvent.Threw;
import org.charkoni.contracts.game.GameEvent.TimeCalled;
import org.charkoni.contracts.game.GameEvent.Voided;
import org.charkoni.contracts.game.Reasoned;
import org.charkoni.contracts.refusal.Decision;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.contracts.variant.Ruleset;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.ThrowTable;
import org.jspecify.annotations.Nullable;

/** Decides a record afresh, for the audit. A record is sound if it holds exactly the events that come out. */
public final class RecordReview {
    /** Far more than any variant throws at once; it bounds the work that a forged ruleset can ask for. */
    private static final int MOST_THROWN = 64;

    private RecordReview() {}

    /**
     * The events that the record's command causes, or why it is refused. It throws nothing, however forged the events.
     *
     * @param past the game as each earlier record left it, which is not at all for the first record
     * @param seed of a server-dice game; without it, any throw that the dice can give passes
     */
    public static Decision<GameEvent> expected(GameHistory past, List<GameEvent> recorded, @Nullable DiceSeed seed) {
        return Decision.of(() -> {
            if (recorded.isEmpty()) {
                throw refused("no-command", "The record has no events that can be read.");
            }
            List<GameEvent> events;
            try {
                events = past.version() == 0
                        ? opening(recorded, seed)
                        : later(past, recorded, seed).orRaise();
            } catch (Refused refused) {
                throw refused;
            } catch (RuntimeException misfit) {
                throw refused("misfit", "The record does not fit the game: %s.".formatted(misfit.getMessage()));
            }
            if (events.isEmpty()) {
                throw refused("no-command", "The record asks for what is done already, so nothing would be written.");
            }
            return events;
        });
    }

    /** The ruleset is taken as pinned, since the catalogue may have changed since. */
    private static List<GameEvent> opening(List<GameEvent> recorded, @Nullable DiceSeed seed) {
        if (!(recorded.get(0) instanceof Opened opened)) {
            throw refused("no-command", "A game's first record must open it.");
        }
        Referee.requireKnownRules(opened);
        requirePlayable(opened);
        DiceCommitted committed =
                recorded.size() > 1 && recorded.get(1) instanceof DiceCommitted second ? second : null;
        if (seed != null && (committed == null || !committed.commitment().equals(seed.commitment()))) {
            throw refused("wrong-seed", "The seed is not the one that the game's first record commits to.");
        }
        return Referee.opening(opened, committed);
    }

    private static void requirePlayable(Opened opened) {
        Ruleset ruleset = opened.ruleset();
        List<Seat> seats = ruleset.seats();
        int pieces = ruleset.options().count("pieces");
        if (opened.rulesRevision() < 1
                || ruleset.sides().size() < 2
                || Set.copyOf(seats).size() < seats.size()
                || ruleset.throwTable().count() < 1
                || ruleset.throwTable().count() > MOST_THROWN
                || seats.stream()
                        .anyMatch(seat -> opened.position().piecesOf(seat).size() != pieces)) {
            throw refused("bad-ruleset", "No game can be opened with these seats, throws and pieces.");
        }
    }

    private static Decision<GameEvent> later(GameHistory past, List<GameEvent> recorded, @Nullable DiceSeed seed) {
        Game game = past.latest();
        GameEvent first = recorded.get(0);
        if (first instanceof Threw threw) {
            return game.opened().dice() == Dice.SERVER && seed != null
                    ? Referee.decide(game, new Action.Throw(null, null), seed)
                    : Referee.takingThrowsAsGiven(
                            game, asEntered(threw, game.ruleset().throwTable()));
        }
        if (first instanceof Moved moved) {
            return Referee.decide(game, new Action.Move(moved.using(), moved.parts()));
        }
        if (first instanceof Stood || first instanceof Passed) {
            return Referee.decide(game, first instanceof Stood ? new Action.Stand() : new Action.Pass());
        }
        if (first instanceof SeedAdded added) {
            return Referee.decide(game, new Action.AddSeed(added.seat(), added.seed()));
        }
        if (first instanceof Closed closed) {
            return Referee.close(game, closed.cause());
        }
        if (first instanceof TimeCalled) {
            return Referee.callTime(game);
        }
        if (first instanceof Forfeited forfeit && forfeit.reason() == null) {
            return Referee.forfeit(game, forfeiting(recorded));
        }
        return Arbiter.decide(past, ruling(first), first instanceof Reasoned given ? given.reason() : null);
    }

    private static Action asEntered(Threw threw, ThrowTable table) {
        return new Action.Throw(threw.mouthsUp(), table.kind() == ThrowTable.Kind.DICE ? threw.values() : null);
    }

    private static List<Seat> forfeiting(List<GameEvent> recorded) {
        return recorded.stream()
                .filter(Forfeited.class::isInstance)
                .map(event -> ((Forfeited) event).side().get(0))
                .toList();
    }

    private static Ruling ruling(GameEvent event) {
        if (event instanceof Rewound rewound) {
            return new Ruling.Rewind(rewound.toVersion());
        }
        if (event instanceof Forfeited forfeit) {
            return new Ruling.Forfeit(forfeit.side().get(0));
        }
        if (event instanceof Adjudicated) {
            return new Ruling.Adjudicate();
        }
        if (event instanceof Voided) {
            return new Ruling.Annul();
        }
        if (event instanceof PositionSet set) {
            return new Ruling.SetPosition(set.position(), set.first());
        }
        if (event instanceof Noted noted) {
            return new Ruling.Note(noted.onVersion());
        }
        throw refused("no-command", "The record begins with a consequence, and not with something that somebody did.");
    }
}
