package org.charkoni.deploy.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.charkoni.contracts.json.Json;
import org.charkoni.deploy.client.ServiceClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writes the {@link Fixture}. Its name keeps it out of every build: the README beside the fixture says when to run it. */
class FixtureMaker {

    private static final String MARK = "ThrowAway/KeyOfATestFixture/NotASecret/";

    private final ObjectNode expected = Json.MAPPER.createObjectNode();
    private ServiceClient league;
    private ServiceClient games;
    private String club;

    @Test
    void make(@TempDir Path directory) throws Exception {
        try (Site site = new Site(directory.resolve("data"))) {
            // These are keys in Base64 too.
            Path keys = Files.createDirectories(site.data.resolve("keys"));
            Files.writeString(keys.resolve("token.key"), MARK + "ForTokens\n");
            Files.writeString(keys.resolve("dice.key"), MARK + "ForThrows\n");
            site.up();
            league = site.league();
            games = site.games();
            club = "clubs/" + league.create("clubs", Map.of("name", "Fixture club"));
            List<String> players = new ArrayList<>();
            for (String name : List.of("Bulbul", "कोयल", "மயில்", Fixture.ERASED_NAME)) {
                players.add(league.create(club + "/players", Map.of("name", name)));
            }
            List<String> standings = List.of(playTournament(players), playSeason(players));
            league.post("players/" + players.get(3) + "/erasure", Map.of());
            for (String path : standings) {
                expect(path, league.get(path), "name", "rows");
            }
            Files.createDirectories(Fixture.DIRECTORY);
            site.charkoni("backup", "--replace", Fixture.BACKUP.toString()).endsWith(0);
            Files.writeString(Fixture.EXPECTED, expected.toPrettyString() + "\n");
        }
    }

    /** A game with server dice is played to its end, with a note, and the other ends by a forfeit. */
    private String playTournament(List<String> players) throws InterruptedException {
        Map<String, Object> rules = Map.of(
                "name",
                "Fixture Cup",
                "variant",
                "sadurangam",
                "play",
                "online",
                "format",
                Map.of("type", "round-robin"));
        String tournament = "tournaments/" + league.create(club + "/tournaments", rules);
        for (String player : players) {
            league.create(tournament + "/entries", Map.of("players", List.of(player)));
        }
        JsonNode tables =
                league.post(tournament + "/rounds", Map.of("number", 1)).path("tables");

        String played = "games/" + tables.at("/0/gameId").asText();
        games.await(played);
        JsonNode game =
                games.post(played + "/rulings", Map.of("type", "note", "expectedVersion", 1, "reason", "A late start"));
        while (game.path("status").asText().equals("playing")) {
            game = games.post(played + "/actions", PlayingClients.nextAction(game, "server"));
        }
        expect(played, game, "version", "hash", "status", "pieces", "places", "dice", "seed");

        String forfeited = "games/" + tables.at("/1/gameId").asText();
        games.await(forfeited);
        game = games.post(
                forfeited + "/rulings",
                Map.of("type", "forfeit", "seat", "south", "expectedVersion", 1, "reason", "Left the hall"));
        expect(forfeited, game, "version", "hash", "status", "pieces", "places");

        league.await(
                tournament + "/standings", table -> table.at("/rows/1/points").asDouble() > 0);
        return tournament + "/standings";
    }

    private String playSeason(List<String> players) throws InterruptedException {
        List<?> entries = players.stream()
                .map(player -> Map.of("players", List.of(player)))
                .toList();
        Map<String, Object> plan = Map.of(
                "name",
                "Fixture League",
                "variant",
                "sadurangam",
                "play",
                "table",
                "dates",
                List.of("2027-01-09"),
                "divisions",
                List.of(Map.of("entries", entries)));
        String season = "seasons/" + league.create(club + "/seasons", plan);
        String division = league.post(season + "/confirmation", Map.of())
                .at("/divisions/0/tournament")
                .asText();
        String played = "games/"
                + league.get("tournaments/" + division + "/rounds/1")
                        .at("/tables/0/gameId")
                        .asText();
        JsonNode game = games.await(played);
        while (game.path("status").asText().equals("playing")) {
            game = games.post(played + "/actions", PlayingClients.nextAction(game, "table"));
        }
        expect(played, game, "version", "hash", "status", "pieces", "places");

        String standings = season + "/divisions/1/standings";
        league.await(standings, table -> table.at("/rows/0/played").asInt() == 1);
        return standings;
    }

    private void expect(String path, JsonNode answer, String... fields) {
        expected.set(path, ((ObjectNode) answer).retain(fields));
    }
}
