package org.charkoni.games.game;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.Setup;
import org.jspecify.annotations.Nullable;

/**
 * The command that opens a game.
 *
 * @param options house rules, over the variant's own
 * @param first who begins; without it the seats throw for it
 * @param position where the pieces stand, to resume an adjourned game or set a problem
 */
public record NewGame(
        String variant,
        @Nullable Map<String, @Nullable JsonNode> options,
        List<Seat> seats,
        Dice dice,
        @Nullable Seat first,
        @Nullable Setup position) {}
