package org.charkoni.deploy.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.charkoni.deploy.client.ServiceClient;

/** All that the public API says of one tournament, to be compared whole. Games and records go by the game's id. */
record TournamentAnswers(
        JsonNode standings, List<JsonNode> rounds, Map<String, JsonNode> games, Map<String, JsonNode> records) {
    static TournamentAnswers read(Site site, String tournament) throws IOException, InterruptedException {
        ServiceClient league = site.league();
        ServiceClient games = site.games();
        JsonNode standings = league.get("tournaments/" + tournament + "/standings");
        TournamentAnswers played =
                new TournamentAnswers(standings, new ArrayList<>(), new HashMap<>(), new HashMap<>());
        for (int round = 1; round <= standings.path("afterRound").asInt(); round++) {
            played.rounds.add(league.get("tournaments/" + tournament + "/rounds/" + round));
        }
        for (JsonNode table : played.tables()) {
            String game = table.path("gameId").asText();
            played.games.put(game, games.get("games/" + game));
            played.records.put(game, games.get("games/" + game + "/events?limit=50"));
        }
        return played;
    }

    List<JsonNode> tables() {
        return rounds.stream()
                .flatMap(round -> round.path("tables").valueStream())
                .toList();
    }

    /** How many games a player won, going by the game service's places and not by the league's results. */
    long wins(String player) {
        return tables().stream()
                .filter(table -> {
                    JsonNode places = games.get(table.path("gameId").asText()).path("places");
                    return table.path("seats")
                            .propertyStream()
                            .anyMatch(seat -> seat.getValue().asText().equals(player)
                                    && places.path(seat.getKey()).asInt() == 1);
                })
                .count();
    }
}
