package org.charkoni.league.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.charkoni.contracts.league.TieBreak.SCORE_FOR;
import static org.charkoni.league.standings.PaperTournament.places;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.league.standings.Qualifiers.Tie;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QualifiersTest {
    private static final List<EntryId> NO_PICKS = List.of();

    @Test
    void theRestAreComparedPerGameAndByesDoNotCount() {
        List<List<Row>> groups = List.of(
                group("a1:1 a2:2 a3:3", "a1:1 a2:2 a3:3", "a1=allocated, a2=allocated"), group("b1:1 b2:2 b3:3 b4:4"));
        assertThat(Qualifiers.of(groups, 1, 1, NO_PICKS).entries()).isEqualTo(ids("a1 b1 b2"));
    }

    @Test
    void aTieOnAGroupsCutIsPutToTheOrganiser() {
        List<List<Row>> groups = List.of(group("a:1 b:2 c:2 d:4"));
        assertThat(Qualifiers.of(groups, 2, 0, NO_PICKS))
                .isEqualTo(new Qualifiers(List.of(), List.of(new Tie(ids("b c"), 1))));
        assertThat(Qualifiers.of(groups, 2, 0, ids("c")).entries()).isEqualTo(ids("a c"));
    }

    @Test
    void aTieAmongTheRestFollowsOneInAGroup() {
        List<List<Row>> groups = List.of(group("a:1 b:1 c:1 d:4"), group("e:1 f:2 g:3 h:4"));
        assertThat(Qualifiers.of(groups, 1, 1, NO_PICKS).ties()).containsExactly(new Tie(ids("a b c"), 1));
        assertThat(Qualifiers.of(groups, 1, 1, ids("b")).ties()).containsExactly(new Tie(ids("a c f"), 1));
        assertThat(Qualifiers.of(groups, 1, 1, ids("b f")).entries()).isEqualTo(ids("e b f"));
    }

    @Test
    void nobodyIsAskedAboutATieWhoseLoserGoesThroughAnyway() {
        List<List<Row>> groups = List.of(group("a:1 b:1 c:3 d:4"), group("e:1 f:2 g:3 h:4"));
        assertThat(Qualifiers.of(groups, 1, 1, NO_PICKS).entries()).isEqualTo(ids("e a b"));
    }

    @Test
    void aGroupsTieBreaksStillOrderItsOwnAmongTheRest() {
        List<List<Row>> groups = List.of(group("a:1 b:2:1 c:2:2"), group("d:1 e:2 f:2"));
        assertThat(Qualifiers.of(groups, 1, 1, NO_PICKS).ties()).containsExactly(new Tie(ids("c e f"), 1));
        assertThat(Qualifiers.of(groups.subList(0, 1), 1, 1, NO_PICKS).entries())
                .isEqualTo(ids("a c"));
    }

    @Test
    void picksMustFitTheTies() {
        List<List<Row>> groups = List.of(group("a:1 b:2 c:2 d:4"));
        assertRefused(groups, "d", "not-among-the-tied");
        assertRefused(groups, "a b", "not-among-the-tied");
        assertRefused(groups, "b c", "too-many-chosen");
    }

    @Test
    void aSmallGroupSendsAllItHas() {
        assertThat(Qualifiers.of(List.of(group("a:1 b:2")), 3, 2, NO_PICKS).entries())
                .isEqualTo(ids("a b"));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
    void aGroupsWinnerAndRunnerUpLandInOppositeHalves(int count) {
        List<List<Row>> groups = IntStream.range(0, count)
                .mapToObj(group -> group("w%d:1 r%d:2".formatted(group, group)))
                .toList();
        List<EntryId> seeds = Qualifiers.of(groups, 2, 0, NO_PICKS).entries();
        List<Integer> topHalf = List.of(1, 4, 5, 8, 9, 12, 13, 16);
        assertThat(groups).allSatisfy(group -> {
            int winner = seeds.indexOf(group.get(0).entry()) + 1;
            int runnerUp = seeds.indexOf(group.get(1).entry()) + 1;
            assertThat(winner).isBetween(1, count);
            assertThat(topHalf.contains(winner)).isNotEqualTo(topHalf.contains(runnerUp));
        });
    }

    private static void assertRefused(List<List<Row>> groups, String picks, String code) {
        assertThatThrownBy(() -> Qualifiers.of(groups, 2, 0, ids(picks)))
                .isInstanceOfSatisfying(
                        Refused.class,
                        refused -> assertThat(refused.refusal().code()).isEqualTo(code));
    }

    private static List<Row> group(String... rounds) {
        PaperTournament sheet = places(3, 2, 1, 0).by(SCORE_FOR);
        Arrays.stream(rounds).forEach(sheet::round);
        return sheet.standings().rows();
    }

    private static List<EntryId> ids(String names) {
        return Arrays.stream(names.split(" ")).map(PaperTournament::id).toList();
    }
}
