package org.charkoni.contracts.game;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.contracts.variant.Ruleset;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.Setup;
import org.jspecify.annotations.Nullable;

/**
 * The command that opens a game of one of the catalogue's variants.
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
        @Nullable Setup position) {

    /**
     * The first event to propose to the referee, who completes and checks its position. Raises a refusal if the
     * catalogue does not allow the variant, the options or the seats.
     */
    public GameEvent.Opened proposal(int rulesRevision, @Nullable Origin origin) {
        Ruleset ruleset = Catalogue.standard()
                .houseRules(variant, Objects.requireNonNullElse(options, Map.of()))
                .seating(seats);
        return new GameEvent.Opened(
                ruleset, rulesRevision, dice, Objects.requireNonNullElse(position, Setup.USUAL), first, origin);
    }
}
