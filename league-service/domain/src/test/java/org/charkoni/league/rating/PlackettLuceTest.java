package org.charkoni.league.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.charkoni.contracts.json.Json;
import org.charkoni.league.ReferenceData;
import org.charkoni.league.rating.PlackettLuce.Team;
import org.junit.jupiter.api.Test;

class PlackettLuceTest {
    @Test
    void reproducesOpenSkillsOwnCases() throws IOException {
        JsonNode data = Json.MAPPER.readTree(
                ReferenceData.path("ratings/openskill-plackett-luce.json").toFile());
        var tolerance = within(data.get("tolerance").asDouble());
        assertThat(data.get("cases")).isNotEmpty();
        for (JsonNode game : data.get("cases")) {
            List<Team> teams = IntStream.range(0, game.get("teams").size())
                    .mapToObj(i -> new Team(
                            ratings(game.get("teams").get(i)),
                            game.get("ranks").get(i).asInt()))
                    .toList();
            PlackettLuce model = new PlackettLuce(
                    game.get("beta").asDouble(),
                    game.get("tau").asDouble(),
                    game.get("kappa").asDouble());

            List<Rating> before =
                    teams.stream().flatMap(team -> team.players().stream()).toList();
            List<Rating> after =
                    model.rate(teams).stream().flatMap(List::stream).toList();
            List<Rating> expected = game.get("expected")
                    .valueStream()
                    .flatMap(team -> ratings(team).stream())
                    .toList();

            assertThat(after).hasSameSizeAs(expected);
            for (int i = 0; i < after.size(); i++) {
                // OpenSkill's optional cap, which we do not offer, is applied after the model.
                double cap = game.get("limit_sigma").asBoolean() ? before.get(i).sigma() : Double.MAX_VALUE;
                String name = game.get("name").asText();
                assertThat(after.get(i).mu()).as(name).isCloseTo(expected.get(i).mu(), tolerance);
                assertThat(Math.min(cap, after.get(i).sigma()))
                        .as(name)
                        .isCloseTo(expected.get(i).sigma(), tolerance);
            }
        }
    }

    @Test
    void notOneBitDependsOnTheOrderOfTheSeats() {
        Random random = new Random(1);
        for (int game = 0; game < 500; game++) {
            List<Team> teams = Stream.generate(() -> new Team(
                            List.of(new Rating(random.nextDouble(50), random.nextDouble(1, 9))), random.nextInt(1, 4)))
                    .limit(4)
                    .toList();
            List<Team> reseated = new ArrayList<>(teams);
            Collections.shuffle(reseated, random);

            assertThat(PlackettLuce.STANDARD.rate(reseated))
                    .containsExactlyInAnyOrderElementsOf(PlackettLuce.STANDARD.rate(teams));
        }
    }

    private static List<Rating> ratings(JsonNode team) {
        return team.valueStream()
                .map(player -> new Rating(
                        player.get("mu").asDouble(), player.get("sigma").asDouble()))
                .toList();
    }
}
