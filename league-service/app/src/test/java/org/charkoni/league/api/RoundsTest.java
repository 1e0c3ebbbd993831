package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.Api.asAdmin;
import static org.charkoni.league.Api.column;
import static org.charkoni.league.Api.delete;
import static org.charkoni.league.Api.each;
import static org.charkoni.league.Api.get;
import static org.charkoni.league.Api.post;
import static org.charkoni.league.Api.send;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.charkoni.league.Cup;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RoundsTest {
    @Test
    void aRoundRobinFollowsTheBergerTables() {
        Cup cup = Cup.onPaper("'type': 'round-robin'", "A", "B", "C", "D");
        List<List<String>> meetings = new ArrayList<>();

        for (int round = 1; round <= 3; round++) {
            List<JsonNode> tables = cup.pair(round);
            tables.forEach(table -> meetings.add(cup.namesAt(table)));
            cup.playAlphabetically(tables);
        }

        assertThat(meetings).map(names -> String.join("", names)).containsExactly("AD", "BC", "DC", "AB", "BD", "CA");
        assertThat(cup.table()).containsExactly("1 A 3", "2 B 2", "3 C 1", "4 D 0");
        cup.askForRound(4).refused(422, "no-round-left");
    }

    @Test
    void aPairHoldsASideAndOnePersonTakesBothItsSeats() {
        Cup cup = Cup.of("'variant': 'pachisi'");
        String heron = cup.player("Heron");
        String crane = cup.player("Crane");
        post(cup.path + "/entries", "{'players': ['%s', '%s']}", heron, crane).is(201);
        cup.enter("Myna");

        JsonNode table = cup.pair(1).get(0);

        assertThat(table.get("names").toString().replace("\"", ""))
                .isEqualTo("{south:Heron,east:Myna,north:Crane,west:Myna}");
        assertThat(table.at("/seats/north").asText()).isEqualTo(crane);
        assertThat(table.has("gameId")).isTrue();
        assertThat(cup.table()).containsExactly("1 Heron & Crane 0", "1 Myna 0");
    }

    @Test
    void askingTwiceForOneRoundMakesOne() {
        Cup cup = Cup.onPaper("'type': 'round-robin'", "A", "B", "C", "D");
        Supplier<JsonNode> ask =
                () -> send(asAdmin().header("Idempotency-Key", "k"), "POST", cup.path + "/rounds", "{'number': 1}")
                        .is(201);

        assertThat(ask.get()).isEqualTo(ask.get());
        cup.askForRound(1).refused(409, "round-exists");
        cup.askForRound(3).refused(422, "round-out-of-turn");
        assertThat(get(cup.path + "/rounds").is(200).get("items")).hasSize(1);
    }

    @Test
    void aPreviewPublishesNothingAndUnpairingGivesTheSamePairsAtNewTables() {
        Cup cup = Cup.onPaper("'type': 'swiss', 'rounds': 3", "A", "B", "C", "D", "E");

        JsonNode preview = post(cup.path + "/rounds/preview", "{'number': 1}").is(200);
        get(cup.path + "/rounds/1").is(404);
        List<JsonNode> first = cup.pair(1);
        delete(cup.path + "/rounds/1").is(204);
        List<JsonNode> second = cup.pair(1);

        assertThat(second)
                .map(cup::namesAt)
                .isEqualTo(
                        each(preview.get("tables")).stream().map(cup::namesAt).toList());
        assertThat(second.get(0).get("id")).isNotEqualTo(first.get(0).get("id"));
        List<String> names = cup.namesAt(first.get(0));
        cup.report(first.get(0), names.get(0) + ":1 " + names.get(1) + ":2").refused(409, "table-unpaired");
    }

    @Test
    void openTablesHoldUpASwissAndAResultHoldsUpUnpairing() {
        Cup cup = Cup.onPaper("'type': 'swiss', 'rounds': 3", "A", "B", "C", "D");
        List<JsonNode> tables = cup.pair(1);
        cup.playAlphabetically(tables.subList(0, 1));
        String finished = tables.get(0).get("id").asText();
        String open = tables.get(1).get("id").asText();

        assertThat(cup.askForRound(2).refused(422, "tables-open"))
                .contains("round 1 table 2", open)
                .doesNotContain(finished);
        assertThat(delete(cup.path + "/rounds/1").refused(422, "round-has-results"))
                .contains(finished);
    }

    @Test
    void aHandMadeRoundLeavesTheRestAbsentAndRefusesTheImpossible() {
        Cup cup = Cup.onPaper("'type': 'manual'", "A", "B", "C", "D");
        String stranger = Cup.onPaper("'type': 'manual'").enter("X");
        String rounds = cup.path + "/rounds";

        cup.askForRound(1).refused(422, "manual-pairing");
        assertThat(cup.pairByHand(1, "A B", "C A").refused(422, "entry-twice")).contains("A (" + cup.entry("A") + ")");
        cup.pairByHand(1, "A B C").refused(422, "bad-table-size");
        post(rounds, "{'number': 1, 'tables': [{'entries': ['%s', '%s']}]}", cup.entry("A"), stranger)
                .refused(422, "unknown-entry");
        JsonNode round = post(
                        rounds,
                        "{'number': 1, 'tables': [{'entries': ['%s', '%s']}], 'byes': [{'entry': '%s', 'kind': 'requested', 'points': 0.5}]}",
                        cup.entry("A"),
                        cup.entry("B"),
                        cup.entry("C"))
                .is(201);

        assertThat(column(round.get("byes"), "kind")).containsExactly("requested", "absent");
        assertThat(cup.table().get(0)).isEqualTo("1 C 0.5");
    }

    @Test
    void aHouseRuleMayBeNull() {
        Cup cup = Cup.of("'variant': 'vimanam', 'options': {'repeatLimit': null}", "A", "B");

        assertThat(cup.pair(1)).hasSize(1);
        assertThat(get(cup.path).is(200).at("/options/repeatLimit").isNull()).isTrue();
    }

    @Test
    void oneEntryIsTooFew() {
        for (String format : List.of("round-robin", "swiss", "rotation", "knockout", "double-knockout")) {
            Cup cup = Cup.onPaper("'type': '" + format + "'", "A");

            cup.askForRound(1).refused(422, "too-few-entries");
            assertThat(cup.table()).containsExactly("1 A 0");
        }
    }

    @Test
    void leftoversSitAtShortTables() {
        Cup cup = Cup.of(
                "'variant': 'chauka-bara', 'play': 'paper', 'entriesPerTable': 4, 'format': {'type': 'swiss'}",
                "A",
                "B",
                "C",
                "D",
                "E",
                "F",
                "G");

        List<JsonNode> tables = cup.pair(1);
        cup.playAlphabetically(tables);

        assertThat(tables).map(table -> table.get("seats").size()).containsExactly(4, 3);
        assertThat(column(cup.standings("").get("rows"), "points"))
                .containsExactly("3", "3", "2", "1.5", "1", "0", "0");
    }

    @Test
    void rotatingPartnersEachScoreTheirSidesResult() {
        Cup cup = Cup.of(
                "'variant': 'chaupar', 'play': 'paper', 'entriesPerTable': 4, 'format': {'type': 'rotation', 'rounds': 3}",
                "A",
                "B",
                "C",
                "D");
        JsonNode table = cup.tableByHand(1, "A B C D");

        cup.report(table, "A:1 B:1 C:2 D:2").refused(422, "partners-differ");
        cup.report(table, "A:1 C:1 B:2 D:2").is(200);

        assertThat(cup.table()).containsExactly("1 A 1", "1 C 1", "3 B 0", "3 D 0");
    }

    @Test
    void theTimeLimitCountsFromTheStart() {
        Cup cup = Cup.of("'variant': 'pachisi', 'play': 'paper', 'roundMinutes': 40", "A", "B");
        assertThat(cup.askForRound(1).is(201).has("endsAt")).isFalse();

        JsonNode round = post(cup.path + "/rounds/1/start", "{}").is(200);

        assertThat(Duration.between(
                        Instant.parse(round.get("startedAt").asText()),
                        Instant.parse(round.get("endsAt").asText())))
                .hasMinutes(40);
        post(cup.path + "/rounds/1/start", "{'minutes': 5}").refused(409, "round-started");
    }

    @Test
    void timeIsCalledOnce() {
        Cup cup = Cup.of("'variant': 'pachisi'", "A", "B");
        cup.pair(1);

        assertThat(post(cup.path + "/rounds/1/time-call", "{}").is(200).has("timeCalledAt"))
                .isTrue();
        post(cup.path + "/rounds/1/time-call", "{}").refused(409, "time-called");
    }

    @Test
    void aSwissCanBeLengthenedButNotTurnedIntoAKnockout() {
        Cup cup = Cup.onPaper("'type': 'swiss', 'rounds': 1", "A", "B", "C", "D");
        cup.playAlphabetically(cup.pair(1));
        cup.askForRound(2).refused(422, "no-round-left");

        send(asAdmin(), "PATCH", cup.path, "{'format': {'type': 'knockout'}}").refused(422, "format-fixed");
        send(asAdmin(), "PATCH", cup.path, "{'format': {'type': 'swiss', 'rounds': 2}}")
                .is(200);

        assertThat(cup.pair(2)).hasSize(2);
    }
}
