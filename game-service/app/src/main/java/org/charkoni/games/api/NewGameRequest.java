package org.charkoni.games.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.game.NewGame;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.Setup;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "NewGame", description = "A game outside any club")
public record NewGameRequest(
        @Schema(description = "The id of one of the variants")
        String variant,

        @Schema(description = "House rules, over the variant's own") @Nullable
        Map<String, @Nullable JsonNode> options,

        @Schema(description = "The seats that play, in any order")
        List<Seat> seats,

        @Schema(description = "Whether throws are made at the table and entered, or made by the server")
        Dice dice,

        @Schema(description = "Who begins; without it the seats throw for it") @Nullable
        Seat first,

        @Schema(description = "Resumes an adjourned game or sets a problem. " + POSITION) @Nullable
        Setup position) {

    static final String POSITION = "`pieces` has each seat's steps, and seats that it omits start as usual; `twins` has"
            + " one step for each pair; `captured` and `entered` list the seats that have captured, and that have"
            + " used Pachisi's free entry.";

    NewGame game() {
        return new NewGame(variant, options, seats, dice, first, position);
    }
}
