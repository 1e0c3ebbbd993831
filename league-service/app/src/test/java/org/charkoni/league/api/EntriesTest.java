package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.Api.column;
import static org.charkoni.league.Api.delete;
import static org.charkoni.league.Api.get;
import static org.charkoni.league.Api.post;
import static org.charkoni.league.Api.put;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.charkoni.league.Cup;
import org.junit.jupiter.api.Test;

@QuarkusTest
class EntriesTest {
    @Test
    void entriesAreSeededInOrderOfEntryUnlessToldOtherwise() {
        Cup cup = Cup.onPaper("'type': 'swiss'", "A", "B");
        post(cup.path + "/entries", "{'players': ['%s'], 'seed': 1}", cup.player("C"))
                .is(201);
        assertThat(column(get(cup.path + "/entries").is(200).get("items"), "name"))
                .containsExactly("C", "A", "B");

        JsonNode field = put(cup.path + "/seeding", "{'entries': ['%s']}", cup.entry("B"))
                .is(200);

        assertThat(column(field.get("entries"), "name")).containsExactly("B", "A", "C");
    }

    @Test
    void aPlayerEntersOnceAndOnlyInTheirOwnClub() {
        Cup cup = Cup.of("'variant': 'chauka-bara'");
        String heron = cup.player("Heron");
        String entries = cup.path + "/entries";
        String entry = post(entries, "{'players': ['%s']}", heron).created();

        assertThat(post(entries, "{'players': ['%s']}", heron).refused(409, "already-entered"))
                .contains("Heron");
        post(entries, "{'players': ['%s']}", Cup.of("'variant': 'pachisi'").player("X"))
                .refused(422, "unknown-player");
        post(entries, "{'players': []}").refused(422, "bad-entry");
        post(entries, "{'players': ['%s', '%s']}", cup.player("B"), cup.player("C"))
                .refused(422, "bad-entry");
        delete(entries + "/" + entry).is(204);
        post(entries, "{'players': ['%s']}", heron).is(201);
    }

    @Test
    void aWithdrawnEntryForfeitsItsOpenTableAndIsPairedAgainOnlyAfterItsReturn() {
        Cup cup = Cup.onPaper("'type': 'swiss'", "A", "B", "C", "D");
        List<JsonNode> tables = cup.tablesByHand(1, "A B", "C D");

        post(cup.entryPath("A") + "/withdrawal", "{}").is(200);
        post(cup.entryPath("A") + "/withdrawal", "{}").refused(409, "already-withdrawn");
        delete(cup.entryPath("A")).refused(422, "entry-has-played");

        assertThat(cup.row("A").get("forfeits").asInt()).isOne();
        assertThat(cup.row("B").get("points").asInt()).isOne();
        assertThat(cup.row("B").get("played").asInt()).isZero();
        cup.playAlphabetically(tables.subList(1, 2));
        List<JsonNode> second = cup.pair(2);
        assertThat(second).flatMap(cup::namesAt).doesNotContain("A");
        cup.playAlphabetically(second);
        post(cup.entryPath("A") + "/return", "{}").is(200);
        assertThat(cup.pair(3)).flatMap(cup::namesAt).contains("A");
    }

    @Test
    void atALargerTableTheOthersPlayOn() {
        Cup cup = Cup.of("'variant': 'chauka-bara', 'play': 'paper', 'entriesPerTable': 3", "A", "B", "C");
        JsonNode table = cup.tableByHand(1, "A B C");

        post(cup.entryPath("A") + "/withdrawal", "{'reason': 'Last bus'}").is(200);

        assertThat(Cup.latest(table).get("status").asText()).isEqualTo("open");
        cup.report(table, "A:1 B:2 C:3").refused(422, "reason-needed");
        cup.report(table, "C:1 B:2").is(200);
        assertThat(cup.table()).containsExactly("1 C 2", "2 B 1", "3 A 0");
    }

    @Test
    void aLateEntryIsPairedFromTheNextRoundWithNoPoints() {
        Cup cup = Cup.onPaper("'type': 'swiss'", "A", "B", "C");
        cup.playAlphabetically(cup.pair(1));

        cup.enter("D");

        assertThat(cup.row("D").get("points").asInt()).isZero();
        assertThat(cup.pair(2)).flatMap(cup::namesAt).containsExactlyInAnyOrder("A", "B", "C", "D");
    }

    @Test
    void aRequestedByeScoresWhatWasAgreed() {
        Cup cup = Cup.onPaper("'type': 'swiss'", "A", "B", "C");
        post(cup.entryPath("A") + "/byes", "{'round': 1, 'points': 0.5}").is(200);
        post(cup.entryPath("B") + "/byes", "{'round': 1}").is(200);
        delete(cup.entryPath("B") + "/byes/1").is(204);

        assertThat(cup.pair(1)).flatMap(cup::namesAt).containsExactlyInAnyOrder("B", "C");
        assertThat(cup.table().get(0)).isEqualTo("1 A 0.5");
        post(cup.entryPath("B") + "/byes", "{'round': 1}").refused(422, "round-published");
    }

    @Test
    void aSubstitutePlaysOneRoundAndWhoPlayedIsNeverRewritten() {
        Cup cup = Cup.onPaper("'type': 'manual'", "A", "B");
        String substitutes = cup.entryPath("A") + "/substitutes";
        String spare = cup.player("Spare");
        JsonNode first = cup.tableByHand(1, "A B");

        post(
                        substitutes,
                        "{'round': 1, 'player': '%s'}",
                        first.at("/seats/east").asText())
                .refused(422, "player-twice");
        post(substitutes, "{'round': 1, 'player': '%s'}", spare).is(200);
        post(substitutes, "{'round': 3, 'player': '%s'}", spare).is(200);
        cup.report(first, "A:1 B:2").is(200);
        post(substitutes, "{'round': 1, 'player': '%s'}", cup.player("Other")).refused(422, "table-has-result");

        assertThat(List.of(Cup.latest(first), cup.tableByHand(2, "A B"), cup.tableByHand(3, "A B")))
                .map(table -> table.at("/names/south").asText())
                .containsExactly("Spare", "A", "Spare");
        assertThat(cup.table().get(0)).isEqualTo("1 A 1");
    }
}
