package org.charkoni.games.rules;

import java.util.Locale;
import org.charkoni.contracts.json.Keyword;
import org.charkoni.contracts.refusal.Refusal;

/** The rules that a move can break. Each constant's keyword is the code of its refusal. */
enum Foul implements Keyword {
    VALUES_NOT_HELD("%s has %s to spend, and a move uses one or more of those."),
    NO_PARTS("A move needs a part for each piece that it shifts."),
    NO_SUCH_PIECE("%s has no piece on step %d."),
    TOO_FEW_PIECES("%s has only %d on step %d."),
    ALREADY_HOME("That piece is home, and moves no more."),
    ALREADY_MOVED("A piece moves once in a go, and the one on step %d has moved."),
    ONE_PIECE_ONLY("A move takes one piece, by the whole value."),
    CANNOT_ENTER("A waiting piece needs %s to enter."),
    ENTERS_ALONE("A waiting piece enters by a move of its own, on step 1."),
    WRONG_DISTANCE("With %s the move from step %d ends on step %d."),
    GATE_SHUT("%s has not captured yet, so it goes round again, to step %d."),
    PAST_HOME("Home needs an exact count, and %s takes the piece on step %d past it."),
    LAST_SQUARE_BARRED("No piece may stop on step %d."),
    CASTLE_HELD("%s holds the castle on step %d."),
    FRIEND_IN_THE_WAY("%s already has a piece on step %d, and a friend cannot join it."),
    CELL_FULL("The side would have more than two pieces on step %d, which is not marked."),
    NOT_A_GROUP("A group is two or three pieces on one step of the board, each moved by a die of the same value."),
    GROUP_CANNOT_GO_HOME("A group cannot enter home; its pieces go in one by one."),
    OUTNUMBERED("%s has a group of %d on step %d, and only as many pieces can capture it."),
    TWINS_NEVER_PART("The pieces on step %d are twins, and never part."),
    NOT_TWINS("Only twins, two pieces on one step of the board, move together."),
    CANNOT_TWIN("Two pieces cannot become twins on step %d: %s."),
    TWINS_NEED_TWO("Twins move half the sum, so they cannot use a 1 alone."),
    TWINS_TOO_STRONG("A single piece cannot land on %s's twins on step %d."),
    TWINS_BLOCK("%s's twins on step %d bar the way."),
    BAD_SPLIT("The parts must each be at least 1, stop at or before home, and add up to %d."),
    VALUES_WASTED("That leaves the %s unused, and another play uses more of the throw.");

    private final String sentence;

    Foul(String sentence) {
        this.sentence = sentence;
    }

    /** Most fouls are met while listing moves and are never read, so the sentence is written only when asked for. */
    Refusal with(Object... facts) {
        return new Refusal() {
            @Override
            public String code() {
                return keyword();
            }

            @Override
            public String detail() {
                return String.format(Locale.ROOT, sentence, facts);
            }
        };
    }
}
