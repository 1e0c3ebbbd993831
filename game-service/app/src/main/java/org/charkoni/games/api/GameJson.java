package org.charkoni.games.api;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Map;
import org.charkoni.contracts.game.Part;
import org.charkoni.contracts.json.JsonText;
import org.charkoni.contracts.variant.Options;
import org.charkoni.contracts.variant.Seat;
import org.jspecify.annotations.Nullable;

/** Writes a {@link GameView} just as Jackson does, and faster, since every action is answered with one. */
final class GameJson {
    private static final int USUAL_BYTES = 1280;

    /** By identity: a game keeps its options, and shares them with those that have the same rules. */
    private static final Cache<Options, byte[]> OPTIONS =
            Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();

    private final JsonText json = new JsonText(USUAL_BYTES);

    private GameJson() {}

    static byte[] of(GameView game) {
        return new GameJson().game(game).toBytes();
    }

    private JsonText game(GameView game) {
        json.raw("{\"id\":\"").raw(game.id().toString());
        json.raw("\",\"version\":").number(game.version());
        json.raw(",\"hash\":\"").raw(game.hash().hex());
        json.raw("\",\"status\":").text(game.status().keyword());
        if (game.variant() != null) {
            field("variant").text(game.variant());
        }
        if (game.options() != null) {
            field("options")
                    .raw(OPTIONS.get(
                            game.options(),
                            options -> new JsonText(USUAL_BYTES).value(options).toBytes()));
        }
        seats("seats", game.seats());
        if (game.dice() != null) {
            field("dice").text(game.dice().keyword());
        }
        any("origin", game.origin());
        steps("pieces", game.pieces());
        steps("twins", game.twins());
        seats("captured", game.captured());
        seats("entered", game.entered());
        seats("forfeited", game.forfeited());
        if (game.turn() != null) {
            field("turn");
            turn(game.turn());
        }
        any("places", game.places());
        if (game.timeCalled() != null) {
            field("timeCalled").raw(game.timeCalled().toString());
        }
        any("commitment", game.commitment());
        any("seatSeeds", game.seatSeeds());
        any("seed", game.seed());
        return json.raw("}");
    }

    private void turn(GameView.TurnView turn) {
        json.raw("{\"seat\":").raw(seat(turn.seat()));
        json.raw(",\"opening\":").raw(Boolean.toString(turn.opening()));
        json.raw(",\"values\":");
        numbers(turn.values());
        json.raw(",\"canThrow\":").raw(Boolean.toString(turn.canThrow()));
        json.raw(",\"canStand\":").raw(Boolean.toString(turn.canStand()));
        json.raw(",\"canPass\":").raw(Boolean.toString(turn.canPass()));
        json.raw(",\"moves\":[");
        for (GameView.MoveView move : turn.moves()) {
            json.comma().raw("{\"using\":");
            numbers(move.using());
            json.raw(",\"parts\":[");
            for (Part part : move.parts()) {
                json.comma().raw("{\"from\":").number(part.from());
                json.raw(",\"to\":").number(part.to()).raw("}");
            }
            json.raw("]}");
        }
        json.raw("]}");
    }

    private void steps(String name, @Nullable Map<Seat, List<Integer>> bySeat) {
        if (bySeat != null) {
            field(name).raw("{");
            bySeat.forEach((seat, steps) -> {
                json.comma().raw(seat(seat)).raw(":");
                numbers(steps);
            });
            json.raw("}");
        }
    }

    private void seats(String name, @Nullable List<Seat> seats) {
        if (seats != null) {
            field(name).raw("[");
            for (Seat seat : seats) {
                json.comma().raw(seat(seat));
            }
            json.raw("]");
        }
    }

    private void numbers(List<Integer> numbers) {
        json.raw("[");
        for (int number : numbers) {
            json.comma().number(number);
        }
        json.raw("]");
    }

    private void any(String name, @Nullable Object value) {
        if (value != null) {
            field(name).value(value);
        }
    }

    private JsonText field(String name) {
        return json.raw(",\"").raw(name).raw("\":");
    }

    private static String seat(Seat seat) {
        return switch (seat) {
            case SOUTH -> "\"south\"";
            case EAST -> "\"east\"";
            case NORTH -> "\"north\"";
            case WEST -> "\"west\"";
        };
    }
}
