package org.charkoni.games.game;

import static org.charkoni.contracts.refusal.Refusal.Kind.AGAINST_THE_RULES;
import static org.charkoni.contracts.refusal.Refusal.Kind.CONFLICT;
import static org.charkoni.contracts.refusal.Refusal.Kind.UNAVAILABLE;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.GameEvent.Closed;
import org.charkoni.contracts.game.GameEvent.Opened;
import org.charkoni.contracts.game.Origin;
import org.charkoni.contracts.refusal.Decision;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.contracts.variant.Ruleset;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.Setup;
import org.charkoni.contracts.variant.ThrowTable;
import org.charkoni.games.rules.Rules;
import org.charkoni.games.rules.Words;
import org.jspecify.annotations.Nullable;

/** Decides whether a command is allowed. {@link Play} works out what follows from one that is. */
public final class Referee {
    private Referee() {}

    public static Decision<GameEvent> open(NewGame game, @Nullable Origin origin) {
        return Decision.of(() -> {
            Ruleset ruleset = Catalogue.standard()
                    .houseRules(game.variant(), Objects.requireNonNullElse(game.options(), Map.of()))
                    .seating(game.seats());
            Setup position = Objects.requireNonNullElse(game.position(), Setup.USUAL);
            return opening(ruleset, game.dice(), position, game.first(), origin);
        });
    }

    public static Decision<GameEvent> decide(Game game, Action action) {
        return Decision.of(() -> {
            requirePlaying(game);
            Turn turn = game.turn();
            Play play = new Play(game);
            if (action instanceof Action.Throw thrown && turn.canThrow()) {
                play.threw(thrown.mouthsUp(), valuesOf(thrown, game.ruleset().throwTable()));
            } else if (action instanceof Action.Move move && turn.canMove()) {
                play.moved(game.rules()
                        .legalMove(game.position(), turn.seat(), turn.values(), move.using(), move.parts()));
            } else if (action instanceof Action.Stand && turn.canStand()) {
                play.stood();
            } else if (action instanceof Action.Pass && turn.canPass()) {
                play.passed();
            } else {
                throw refused("not-due", "%s must %s now.".formatted(turn.seat(), whatIsDue(game)));
            }
            return play.events();
        });
    }

    /** The sides of these seats forfeit at one stroke, so that a game that all have left has no winner. */
    public static Decision<GameEvent> forfeit(Game game, List<Seat> seats) {
        return Decision.of(() -> {
            requirePlaying(game);
            for (Seat seat : seats) {
                if (!game.ruleset().seats().contains(seat)) {
                    throw refused("not-playing", seat + " is not playing in this game.");
                }
                if (!game.race().isRunning(seat)) {
                    throw CONFLICT.because("already-placed", seat + " has already come home or forfeited.")
                            .raised();
                }
            }
            Play play = new Play(game);
            play.forfeited(seats.stream().map(game.ruleset()::side).distinct().toList());
            return play.events();
        });
    }

    /** Closing a game twice records nothing. */
    public static Decision<GameEvent> close(Game game, Closed.Cause cause) {
        boolean beyondClosing = game.status() == Status.CLOSED || game.status() == Status.SET_ASIDE;
        return Decision.accept(beyondClosing ? List.of() : List.of(new Closed(cause)));
    }

    private static List<GameEvent> opening(
            Ruleset ruleset, Dice dice, Setup position, @Nullable Seat first, @Nullable Origin origin) {
        if (dice == Dice.SERVER) {
            throw refused(
                    "no-server-dice", "This server does not throw. Set \"dice\" to \"table\" and enter the throws.");
        }
        if (first != null && !ruleset.seats().contains(first)) {
            throw refused("bad-first", "\"first\" names %s, which is not playing.".formatted(first.keyword()));
        }
        Opened opened = new Opened(ruleset, Rules.REVISION, dice, position.completedFor(ruleset), first, origin);
        Game game = Game.of(List.of(opened));
        if (first != null && game.rules().isSkipped(game.position(), first)) {
            throw refused("bad-first", "\"first\" names %s, whose pieces are all home.".formatted(first.keyword()));
        }
        Play play = new Play(game);
        play.opened();
        return play.events();
    }

    private static void requirePlaying(Game game) {
        if (game.status() != Status.PLAYING) {
            throw refused(
                    "game-over",
                    "This game is %s, and cannot go on.".formatted(game.status().keyword()));
        }
        if (game.opened().rulesRevision() > Rules.REVISION) {
            throw UNAVAILABLE
                    .because("newer-rules", "This game was opened under newer rules. Upgrade this server.")
                    .raised();
        }
    }

    private static List<Integer> valuesOf(Action.Throw thrown, ThrowTable table) {
        Integer mouthsUp = thrown.mouthsUp();
        List<Integer> faces = thrown.faces();
        if (table.kind() == ThrowTable.Kind.COWRIES) {
            if (faces != null || mouthsUp == null || mouthsUp < 0 || mouthsUp > table.count()) {
                throw refused(
                        "impossible-throw",
                        "This game is thrown with %1$d cowries: give \"mouthsUp\" alone, from 0 to %1$d."
                                .formatted(table.count()));
            }
            return List.of(table.values().get(mouthsUp));
        }
        if (mouthsUp != null
                || faces == null
                || faces.size() != table.count()
                || !table.values().containsAll(faces)) {
            throw refused(
                    "impossible-throw",
                    "This game is thrown with dice: give \"faces\" alone, a list of %d, each %s."
                            .formatted(table.count(), Words.or(table.values())));
        }
        return List.copyOf(faces);
    }

    private static String whatIsDue(Game game) {
        return switch (game.turn().due()) {
            case THROW -> game.opening() == null ? "throw" : "throw for who begins";
            case THROW_OR_STAND -> "throw or stand";
            case MOVE -> "move";
            case MOVE_OR_PASS -> "move or pass";
        };
    }

    private static Refused refused(String code, String detail) {
        return AGAINST_THE_RULES.because(code, detail).raised();
    }
}
