package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.Api.column;
import static org.charkoni.league.Api.delete;
import static org.charkoni.league.Api.each;
import static org.charkoni.league.Api.get;
import static org.charkoni.league.Api.post;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.charkoni.league.Cup;
import org.junit.jupiter.api.Test;

@QuarkusTest
class KnockoutTest {
    @Test
    void aCorrectionThatChangesWhoWentThroughWaitsForTheLaterRoundToBeUnpaired() {
        Cup cup = Cup.onPaper("'type': 'knockout'", "A", "B", "C", "D");
        List<JsonNode> semis = cup.pair(1);
        cup.report(semis.get(0), "A:1 D:1").refused(422, "tie-in-knockout");
        cup.playAlphabetically(semis);
        assertThat(cup.pair(2)).flatMap(cup::namesAt).containsExactlyInAnyOrder("A", "B");

        cup.report(semis.get(0), "A:1:8 D:2:3", "Scores added").is(200);
        assertThat(cup.report(semis.get(0), "A:2 D:1", "Mistyped").refused(422, "later-round-paired"))
                .contains("round 2", "Unpair");
        post(Cup.pathOf(semis.get(0)) + "/result/withdrawal", "{'reason': 'Mistyped'}")
                .refused(422, "later-round-paired");
        delete(cup.path + "/rounds/2").is(204);
        cup.report(semis.get(0), "A:2 D:1", "Mistyped").is(200);

        assertThat(cup.pair(2)).flatMap(cup::namesAt).containsExactlyInAnyOrder("D", "B");
    }

    @Test
    void theBracketRanksTheRunnerUpAboveTheWinnerOfTheThirdPlaceGame() {
        Cup cup = Cup.onPaper("'type': 'knockout', 'thirdPlace': true", "A", "B", "C", "D");

        cup.playAlphabetically(cup.pair(1));
        cup.playAlphabetically(cup.pair(2));

        assertThat(cup.table()).containsExactly("1 A 2", "2 B 1", "3 C 1", "4 D 0");
        assertThat(cup.row("B").get("decidedBy").asText()).isEqualTo("bracket");
        assertThat(get(cup.path + "/bracket").is(200).get("matches")).hasSize(4);
    }

    @Test
    void thirtySevenChildrenGetFromGroupsToOneFinalTable() {
        String game = "'variant': 'chauka-bara', 'play': 'paper', 'entriesPerTable': 4, ";
        Cup field = Cup.of(
                game + "'format': {'type': 'rotation', 'rounds': 2}, 'tieBreaks': []",
                IntStream.rangeClosed(10, 46).mapToObj(n -> "Child" + n).toArray(String[]::new));
        List<Cup> groups = column(
                        post(field.path + "/groups", "{'count': 5}").is(201).get("groups"), "id")
                .stream()
                .map(id -> new Cup(field.club, id))
                .toList();
        Cup knockout = Cup.in(field.club, game + "'format': {'type': 'knockout'}");
        String qualification = "{'from': ['" + field.id + "'], 'fromEach': 3, 'bestOfRest': 1, 'chosen': [%s]}";
        assertThat(column(get(groups.get(0).path + "/entries").is(200).get("items"), "name"))
                .startsWith("Child10", "Child19", "Child20");
        field.askForRound(1).refused(422, "tournament-split");
        groups.forEach(group -> group.playAlphabetically(group.pair(1)));
        post(knockout.path + "/qualifiers", qualification, "").refused(422, "rounds-to-play");
        groups.forEach(group -> group.playAlphabetically(group.pair(2)));

        assertThat(post(knockout.path + "/qualifiers", qualification, "").refused(422, "tie-on-the-cut"))
                .contains("Child");
        List<String> chosen = new ArrayList<>();
        JsonNode ties;
        while (!(ties = post(knockout.path + "/qualifiers/preview", qualification, String.join(",", chosen))
                        .is(200)
                        .get("ties"))
                .isEmpty()) {
            each(ties)
                    .forEach(tie -> each(tie.get("entries")).stream()
                            .limit(tie.get("places").asInt())
                            .forEach(entry -> chosen.add(entry.toString())));
        }
        assertThat(post(knockout.path + "/qualifiers", qualification, String.join(",", chosen))
                        .is(201)
                        .get("entries"))
                .hasSize(16);

        for (int round = 1; round <= 3; round++) {
            List<JsonNode> tables = knockout.pair(round);
            assertThat(tables).hasSize(8 >> round);
            knockout.playAlphabetically(tables);
        }
        knockout.askForRound(4).refused(422, "no-round-left");
        assertThat(knockout.table().get(0)).startsWith("1 Child10");
        assertThat(knockout.table().get(1)).startsWith("2 ");
    }
}
