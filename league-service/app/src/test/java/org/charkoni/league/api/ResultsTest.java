package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.Api.column;
import static org.charkoni.league.Api.each;
import static org.charkoni.league.Api.get;
import static org.charkoni.league.Api.getAsAdmin;
import static org.charkoni.league.Api.post;
import static org.charkoni.league.Api.put;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import org.charkoni.league.Cup;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ResultsTest {
    @Test
    void aCorrectionNeedsAReasonAndEveryTotalFollows() {
        Cup cup = Cup.onPaper("'type': 'manual'", "A", "B");
        JsonNode table = cup.tableByHand(1, "A B");
        cup.report(table, "A:1:8 B:2:5").is(200);
        cup.report(table, "B:2:5.0 A:1:8").is(200);

        cup.report(table, "A:2 B:1").refused(422, "reason-needed");
        cup.report(table, "A:2:5 B:1:8", "Slip read upside down").is(200);
        assertThat(cup.table()).containsExactly("1 B 1", "2 A 0");
        post(Cup.pathOf(table) + "/result/withdrawal", "{'reason': 'Wrong table'}")
                .is(200);

        assertThat(cup.table()).containsExactly("1 A 0", "1 B 0");
        JsonNode history = getAsAdmin(Cup.pathOf(table) + "/history").is(200).get("items");
        assertThat(column(history, "reason")).containsExactly("", "Slip read upside down", "Wrong table");
        assertThat(each(history)).allSatisfy(change -> {
            assertThat(change.at("/by/role").asText()).isEqualTo("admin");
            assertThat(Instant.parse(change.get("at").asText())).isInThePast();
        });
        get(Cup.pathOf(table) + "/history").is(401);
    }

    @Test
    void anImpossibleResultIsRefusedByNameAndChangesNothing() {
        Cup cup = Cup.of("'variant': 'chauka-bara', 'play': 'paper', 'entriesPerTable': 3", "A", "B", "C", "Heron");
        JsonNode table = cup.tableByHand(1, "A B C");

        assertThat(cup.report(table, "A:1 B:3 C:3").refused(422, "impossible-places"))
                .contains("1, 3, 3");
        cup.report(table, "A:1 B:1 C:2").refused(422, "impossible-places");
        cup.report(table, "A:0 B:1 C:2").refused(422, "impossible-places");
        cup.report(table, "A:forfeit B:2 C:3").refused(422, "impossible-places");
        assertThat(cup.report(table, "A:1 B:2 Heron:3").refused(422, "stranger-to-table"))
                .contains("Heron");
        cup.report(table, "A:1 A:2 B:3").refused(422, "entry-twice");
        cup.report(table, "A:1 B:2").refused(422, "entry-missing");
        cup.report(table, "A:1:4 B:2 C:3").refused(422, "score-missing");
        put(
                        Cup.pathOf(table) + "/result",
                        "{'entries': [{'entry': '%s', 'place': 1, 'forfeit': true}]}",
                        cup.entry("A"))
                .refused(422, "place-or-forfeit");

        assertThat(Cup.latest(table)).isEqualTo(table);
    }

    @Test
    void whenAllForfeitNobodyScores() {
        Cup cup = Cup.onPaper("'type': 'manual'", "A", "B");

        cup.report(cup.tableByHand(1, "A B"), "A:forfeit B:forfeit").is(200);

        assertThat(cup.table()).containsExactly("1 A 0", "1 B 0");
        assertThat(column(cup.standings("").get("rows"), "forfeits")).containsOnly("1");
    }

    @Test
    void aFinishedTournamentTakesNothingUntilItIsReopened() {
        Cup cup = Cup.onPaper("'type': 'manual'", "A", "B");
        JsonNode table = cup.tableByHand(1, "A B");
        post(cup.path + "/finish", "{}").refused(422, "tables-open");
        cup.report(table, "A:1 B:2").is(200);

        assertThat(post(cup.path + "/finish", "{}").is(200).get("status").asText())
                .isEqualTo("finished");

        cup.report(table, "A:2 B:1", "Late protest").refused(422, "tournament-finished");
        cup.pairByHand(2, "A B").refused(422, "tournament-finished");
        post(cup.path + "/entries", "{'players': ['%s']}", cup.player("C")).refused(422, "tournament-finished");
        post(cup.path + "/reopening", "{}").refused(400, "missing-field");
        post(cup.path + "/reopening", "{'reason': 'Late protest'}").is(200);
        cup.report(table, "A:2 B:1", "Late protest").is(200);
    }
}
