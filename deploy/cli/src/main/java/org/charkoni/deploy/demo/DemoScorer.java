package org.charkoni.deploy.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.charkoni.deploy.client.ServiceClient;

/** Sits at one table: throws the cowries, chooses the moves and enters both. */
public record DemoScorer(ServiceClient games, RandomGenerator cowries) {
    private static final int COWRIES = 6;

    /** Entering first and then running the leading piece makes a game about a third shorter than keeping together. */
    private static final Comparator<JsonNode> EAGERNESS = Comparator.comparing(
                    (JsonNode move) -> move.at("/parts/0/from").asInt() == 0)
            .thenComparingInt(move -> move.at("/parts/0/to").asInt());

    /** Waits for the game to open, plays it out and returns it as it ended. */
    public JsonNode play(String gameId) throws InterruptedException {
        String path = "games/" + gameId;
        JsonNode game = games.await(path);
        while (game.path("status").asText().equals("playing")) {
            Map<String, Object> action = new HashMap<>(choose(game.path("turn")));
            action.put("expectedVersion", game.path("version"));
            game = games.post(path + "/actions", action);
        }
        return game;
    }

    private Map<String, Object> choose(JsonNode turn) {
        return turn.path("moves")
                .valueStream()
                .max(EAGERNESS)
                .map(move -> Map.<String, Object>of(
                        "type", "move", "using", move.path("using"), "parts", move.path("parts")))
                .orElseGet(() -> Map.of("type", "throw", "mouthsUp", Integer.bitCount(cowries.nextInt(1 << COWRIES))));
    }
}
