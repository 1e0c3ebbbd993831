package org.charkoni.games.game;

import java.util.List;
import org.charkoni.contracts.game.SeatResult;
import org.charkoni.contracts.variant.Ruleset;
import org.charkoni.games.rules.Position;

/** What adjudication would make of a position, for a board that has no recorded game. */
public final class StepsToGo {
    private StepsToGo() {}

    public static List<SeatResult> placings(Ruleset ruleset, Position position) {
        return Race.STARTED.placings(ruleset, position);
    }
}
