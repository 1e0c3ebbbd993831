package org.charkoni.games.audit.fairness;

import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.variant.Seat;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Whose throws are counted together: a seat in one game, or a player wherever they sat. */
@Schema(description = "A seat in a game, or a player")
public record Thrower(
        @Schema(description = "In the report on a game") @Nullable
        Seat seat,

        @Schema(description = "Who sat there, in a tournament's game") @Nullable
        PlayerId player) {}
