package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.Api.each;
import static org.charkoni.league.Api.post;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.charkoni.league.Api;
import org.charkoni.league.Cup;
import org.charkoni.league.League;
import org.junit.jupiter.api.Test;

/**
 * Two clubs play the same two seasons. One enters its very first result wrongly, and corrects it at the end. The slip
 * leaves the final order as it is, since another order would seed, and so schedule, the second season differently.
 */
@QuarkusTest
class TwoSeasonsTest {
    private record Run(League league, String first, String second) {
        /** Every row of every table, without the ids, which differ between clubs. */
        List<JsonNode> rows() {
            return Stream.of(first, second)
                    .flatMap(season -> Stream.of(League.standings(season, 1), League.standings(season, 2)))
                    .flatMap(table -> each(table.get("rows")).stream())
                    .<JsonNode>map(row -> ((ObjectNode) row).remove(List.of("entry", "players")))
                    .toList();
        }

        List<JsonNode> ratings() {
            return each(Api.get("/clubs/" + league.club + "/ratings/pachisi")
                            .is(200)
                            .get("rows"))
                    .stream()
                    .<JsonNode>map(row -> ((ObjectNode) row).remove(List.of("player")))
                    .toList();
        }
    }

    @Test
    void aCorrectedHistoryEndsAsACleanOneDoes() {
        Run clean = play(false);
        Run slipped = play(true);
        assertThat(slipped.rows()).isNotEqualTo(clean.rows());
        assertThat(slipped.ratings()).isNotEqualTo(clean.ratings());
        Cup division = slipped.league().division(slipped.first(), 1);

        post(division.path + "/reopening", "{'reason': 'The first slip was misread'}")
                .is(200);
        division.report(opener(division, slipped.first()), "B:1 C:2", "Misread").is(200);
        post(division.path + "/finish", "{}").is(200);

        assertThat(League.table(clean.second(), 1))
                .containsExactly("1 A 3 stay", "2 B 2 stay", "3 C 1 stay", "4 E 0 relegation");
        assertThat(League.table(clean.second(), 2)).containsExactly("1 D 2 promotion", "2 F 1 stay", "3 G 0 stay");
        assertThat(slipped.rows()).isEqualTo(clean.rows());
        assertThat(slipped.ratings()).hasSize(7).isEqualTo(clean.ratings());
    }

    private static Run play(boolean withSlip) {
        League league = new League();
        String first = league.start("A B C D", "E F G");
        Cup top = league.division(first, 1);
        JsonNode opener = opener(top, first);
        top.report(opener, withSlip ? "B:1 C:1" : "B:1 C:2").is(200);
        top.playAlphabetically(League.tables(first, 1).stream()
                .filter(table -> !table.get("id").equals(opener.get("id")))
                .toList());
        league.playAlphabetically(first, 2);
        String second = League.close(first, "{}");
        League.amend(second, "{'dates': ['2028-01-08']}").is(200);
        League.confirm(second).is(200);
        league.playAlphabetically(second, 1);
        league.playAlphabetically(second, 2);
        League.close(second, "{}");
        return new Run(league, first, second);
    }

    private static JsonNode opener(Cup division, String season) {
        return each(League.rounds(season, 1).at("/0/tables")).stream()
                .filter(table -> division.namesAt(table).containsAll(List.of("B", "C")))
                .findFirst()
                .orElseThrow();
    }
}
