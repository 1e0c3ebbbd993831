package org.charkoni.league.store;

import java.util.List;
import org.charkoni.contracts.game.Origin;
import org.charkoni.contracts.game.SeatResult;

/**
 * A game's outcome that its club's stream has yet to note.
 *
 * @param results empty if the game has lost its result
 */
public record Outcome(Origin origin, long gameVersion, List<SeatResult> results) {}
