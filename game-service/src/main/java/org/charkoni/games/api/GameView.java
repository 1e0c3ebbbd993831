package org.charkoni.games.api;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.game.Origin;
import org.charkoni.contracts.game.Part;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.variant.Family;
import org.charkoni.contracts.variant.Options;
import org.charkoni.contracts.variant.Ruleset;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.Setup;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.Status;
import org.charkoni.games.game.Turn;
import org.charkoni.games.history.Snapshot;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "Game",
        description = "A game at one version. One whose first record was set aside has only the required fields.",
        requiredProperties = {"id", "version", "hash", "status"})
public record GameView(
        GameId id,
        long version,

        @Schema(description = "The SHA-256 of this version's record")
        Hash hash,

        Status status,
        @Nullable String variant,

        @Schema(description = "Every option in force, but for those that are null") @Nullable
        Options options,

        @Schema(description = "In order of play") @Nullable List<Seat> seats,
        @Nullable Dice dice,

        @Schema(description = "The league's table, if the game has one") @Nullable
        Origin origin,

        @Schema(description = "Each seat's steps, ascending; 0 is waiting") @Nullable
        Map<Seat, List<Integer>> pieces,

        @Schema(description = "In the square family: one step for each pair") @Nullable
        Map<Seat, List<Integer>> twins,

        @Schema(description = "The seats that have captured") @Nullable
        List<Seat> captured,

        @Schema(description = "In Pachisi: the seats that have used their free entry") @Nullable
        List<Seat> entered,

        @Schema(description = "The seats that have forfeited") @Nullable
        List<Seat> forfeited,

        @Schema(description = "While the game is being played") @Nullable
        TurnView turn,

        @Schema(description = "Once it has finished") @Nullable
        Map<Seat, Integer> places) {

    @Schema(
            name = "Turn",
            requiredProperties = {"seat", "opening", "values", "canThrow", "canStand", "canPass", "moves"})
    public record TurnView(
            Seat seat,

            @Schema(description = "Whether these are the throws for who begins")
            boolean opening,

            @Schema(description = "Thrown and not yet spent, ascending")
            List<Integer> values,

            boolean canThrow,
            boolean canStand,
            boolean canPass,

            @Schema(description = "Every legal move; empty while the seat must throw or stand")
            List<MoveView> moves) {

        static TurnView of(Game game) {
            Turn turn = game.turn();
            return new TurnView(
                    turn.seat(),
                    game.opening() != null,
                    turn.values().stream().sorted().toList(),
                    turn.canThrow(),
                    turn.canStand(),
                    turn.canPass(),
                    game.moves().stream()
                            .map(move -> new MoveView(move.using(), move.parts()))
                            .toList());
        }
    }

    @Schema(
            name = "Move",
            description = "The values that a move uses, and a part for each piece that it shifts",
            requiredProperties = {"using", "parts"})
    public record MoveView(List<Integer> using, List<Part> parts) {}

    public static GameView of(Snapshot snapshot) {
        Game game = snapshot.game();
        if (game == null) {
            return unopened(snapshot);
        }
        Ruleset ruleset = game.ruleset();
        Setup position = game.position().setup();
        return new GameView(
                snapshot.id(),
                snapshot.version(),
                snapshot.hash(),
                game.status(),
                ruleset.variant(),
                ruleset.options(),
                ruleset.seats(),
                game.opened().dice(),
                game.opened().origin(),
                position.pieces(),
                ruleset.family() == Family.SQUARE ? position.twins() : null,
                position.captured(),
                ruleset.family() == Family.PACHISI ? position.entered() : null,
                ruleset.seats().stream().filter(game.race()::hasForfeited).toList(),
                game.status() == Status.PLAYING ? TurnView.of(game) : null,
                game.status() == Status.FINISHED ? places(game) : null);
    }

    private static Map<Seat, Integer> places(Game game) {
        Map<Seat, Integer> places = new EnumMap<>(Seat.class);
        game.race().results().forEach(result -> places.put(result.seat(), result.place()));
        return places;
    }

    private static GameView unopened(Snapshot at) {
        return new GameView(
                at.id(),
                at.version(),
                at.hash(),
                at.status(),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }
}
