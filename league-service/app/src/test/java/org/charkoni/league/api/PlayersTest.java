package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.Api.column;
import static org.charkoni.league.Api.get;
import static org.charkoni.league.Api.getAsAdmin;
import static org.charkoni.league.Api.newClub;
import static org.charkoni.league.Api.post;
import static org.charkoni.league.Api.send;
import static org.charkoni.league.Roster.PACHISI;
import static org.charkoni.league.Roster.line;
import static org.charkoni.league.Roster.lines;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.charkoni.league.Cup;
import org.charkoni.league.Roster;
import org.charkoni.league.TokenHolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Changing and merging players. */
@QuarkusTest
class PlayersTest {
    private static final String[] DETAILS = {"name", "ref", "publicName", "category"};

    private Roster club;

    @BeforeEach
    void foundTheClub() {
        club = new Roster();
    }

    @Test
    void aChangeTouchesOnlyTheDetailsThatItGivesAndShowsInPastStandings() {
        Cup cup = club.beat("A", "B");
        assertThat(cup.table()).containsExactly("1 A 1", "2 B 0");

        club.change("A", "{'ref': '7', 'publicName': 'A.R.', 'category': 'U12'}")
                .is(200);
        assertThat(line(club.change("A", "{'name': ' Asha ', 'ref': '7'}").is(200), DETAILS))
                .isEqualTo("Asha 7 A.R. U12");
        assertThat(cup.table("?category=U12")).containsExactly("1 A.R. 1");

        assertThat(line(club.change("A", "{'publicName': null, 'category': ''}").is(200), DETAILS))
                .isEqualTo("Asha 7  ");
        assertThat(cup.table()).containsExactly("1 Asha 1", "2 B 0");
    }

    @Test
    void aCategoryIsFoundHoweverItsAccentsAreSpelt() {
        Cup cup = club.beat("A", "B");
        club.change("A", "{'category': 'V\u00e9t'}").is(200);

        assertThat(cup.table("?category=Ve\u0301t")).containsExactly("1 A 1");
    }

    @Test
    void aBadChangeIsRefused() {
        club.change("A", "{'ref': 'x7'}").is(200);

        club.change("B", "{'ref': 'X7'}").refused(409, "ref-taken");
        club.change("B", "{'name': ''}").refused(422, "bad-text");
        club.change("B", "{'name': '\u200e \u2060'}").refused(422, "bad-text");
        club.change("B", "{'name': null}").refused(422, "bad-text");
        club.change("B", "{'ref': 7}").is(400);
    }

    @Test
    void onlyTheClubsOrganiserMayChangeMergeOrErase() {
        String into = club.id("B");
        for (TokenHolder other :
                List.of(TokenHolder.inClub("arbiter", club.club), TokenHolder.inClub("organiser", newClub()))) {
            send(other.client(), "PATCH", club.pathOf("A"), "{}").is(403);
            other.post(club.pathOf("A") + "/merger", "{'into': '%s'}", into).is(403);
            other.post(club.pathOf("A") + "/erasure", "{}").is(403);
        }
        assertThat(roster()).containsExactly("A", "B");
    }

    @Test
    void aMergeGivesTheRatingsAndRecordOfAHistoryWithOnePlayer() {
        Roster clean = new Roster();
        clean.beat("A", "B");
        clean.beat("B", "A");
        clean.beat("A", "C");
        Cup first = club.beat("Typo", "B");
        club.beat("B", "Twin");
        club.beat("A", "C");
        assertThat(club.ratings("pachisi")).hasSize(5);

        club.merge("Typo", "Twin").is(200);
        assertThat(club.merge("Twin", "A").is(200).get("id").asText()).isEqualTo(club.id("A"));

        assertThat(lines(club.ratings("pachisi"), "name", "mu", "sigma"))
                .isEqualTo(lines(clean.ratings("pachisi"), "name", "mu", "sigma"));
        assertThat(line(get(club.pathOf("Typo") + "/record").is(200), "player", "played"))
                .isEqualTo(club.id("A") + " 3");
        assertThat(first.table()).containsExactly("1 A 1", "2 B 0");
        assertThat(roster()).containsExactly("A", "B", "C");
        club.enter(first, "A").refused(409, "already-entered");
        club.enter(club.cup(PACHISI), "Typo").refused(422, "player-merged");
        club.merge("Typo", "A").refused(409, "already-merged");
        club.merge("A", "Typo").refused(422, "player-merged");
    }

    @Test
    void aMergeKeepsTheDuplicatesPublicName() {
        Cup cup = club.beat("Child", "B");
        club.change("Child", "{'publicName': 'K.', 'ref': '7'}").is(200);
        club.change("Kavya", "{'category': 'U12'}").is(200);

        assertThat(line(club.merge("Child", "Kavya").is(200), DETAILS)).isEqualTo("Kavya 7 K. U12");
        assertThat(cup.table()).containsExactly("1 K. 1", "2 B 0");
    }

    @Test
    void twoWhoCannotBeOnePersonAreNotMerged() {
        club.beat("A", "B");
        Cup cup = club.cup(PACHISI, "C", "D");

        club.merge("A", "A").refused(422, "same-player");
        club.merge("A", "B").refused(422, "two-people");
        post(club.pathOf("A") + "/merger", "{'into': '%s'}", new Roster().id("A"))
                .refused(422, "unknown-player");
        club.merge("C", "D").refused(422, "both-entered");
        post(cup.entryPath("C") + "/withdrawal", "{}").is(200);
        club.merge("C", "D").is(200);
    }

    @Test
    void anErasedPlayerLeavesTheRosterAndTheirResultsStand() {
        Cup cup = club.beat("A", "B");
        club.change("A", "{'ref': '7', 'publicName': 'A.R.'}").is(200);
        assertThat(cup.table()).containsExactly("1 A.R. 1", "2 B 0");

        assertThat(line(club.erase("A").is(200), "name", "ref", "publicName", "erased"))
                .isEqualTo("(erased)   true");

        assertThat(cup.table()).containsExactly("1 (erased) 1", "2 B 0");
        assertThat(roster()).containsExactly("B");
        club.erase("A").is(200);
        club.enter(club.cup(PACHISI), "A").refused(422, "player-erased");
        club.change("A", "{'name': 'Back'}").refused(422, "player-erased");
        club.merge("A", "B").refused(422, "player-erased");
        club.change("B", "{'ref': '7'}").is(200);
    }

    private List<String> roster() {
        return column(getAsAdmin(club.path + "/players").is(200).get("items"), "name");
    }
}
