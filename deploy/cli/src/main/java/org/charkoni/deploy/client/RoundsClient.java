package org.charkoni.deploy.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/**
 * The rounds of a tournament in which nobody has a bye.
 *
 * @param tournament its path
 */
public record RoundsClient(ServiceClient league, String tournament) {

    /** Returns the round's tables. */
    public List<JsonNode> pair(int round) throws InterruptedException {
        return league.post(tournament + "/rounds", Map.of("number", round))
                .path("tables")
                .valueStream()
                .toList();
    }

    /** Returns the standings, once they count the round for every entry. */
    public JsonNode awaitResults(int round) throws InterruptedException {
        return league.await(tournament + "/standings", standings -> countRound(standings, round));
    }

    public static boolean countRound(JsonNode standings, int round) {
        return standings
                .path("rows")
                .valueStream()
                .allMatch(row -> row.path("played").asInt() == round);
    }
}
