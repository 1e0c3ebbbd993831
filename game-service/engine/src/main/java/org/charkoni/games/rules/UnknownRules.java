package org.charkoni.games.rules;

import java.util.List;
import java.util.function.Predicate;
import org.charkoni.contracts.game.GameEvent.Captured;
import org.charkoni.contracts.game.Part;
import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.variant.Ruleset;
import org.charkoni.contracts.variant.Seat;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a revision that this release lacks. They propose no move, so such a game can be replayed and shown, but
 * not played. The referee refuses its actions with {@code newer-rules}.
 */
final class UnknownRules extends Rules {
    UnknownRules(Ruleset ruleset) {
        super(ruleset);
    }

    @Override
    boolean anyProposal(Position position, Seat owner, Hand hand, Predicate<Move> test) {
        return false;
    }

    @Override
    @Nullable
    Refusal obstacle(Position position, Move move) {
        return null;
    }

    @Override
    @Nullable
    Refusal objection(Position position, Seat owner, Hand.Share share, List<Part> parts) {
        return null;
    }

    @Override
    public List<Captured> captures(Position position, Move move) {
        return List.of();
    }
}
