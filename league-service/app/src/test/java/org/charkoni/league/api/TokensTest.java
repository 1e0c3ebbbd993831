package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.Api.column;
import static org.charkoni.league.Api.delete;
import static org.charkoni.league.Api.each;
import static org.charkoni.league.Api.getAsAdmin;
import static org.charkoni.league.Api.post;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.UUID;
import org.charkoni.league.Api;
import org.charkoni.league.Cup;
import org.charkoni.league.TokenHolder;
import org.junit.jupiter.api.Test;

@QuarkusTest
class TokensTest {
    @Test
    void aRevokedTokenStopsWorkingAtOnce() {
        Cup cup = Cup.onPaper("'type': 'manual'");
        TokenHolder organiser = TokenHolder.inClub("organiser", cup.club);
        TokenHolder admin = TokenHolder.issued("{'role': 'admin', 'hours': 1}");
        String tokens = "/clubs/" + cup.club + "/tokens";
        assertThat(organiser.get(tokens).is(200).toString())
                .contains(organiser.id())
                .doesNotContain(organiser.token());

        delete(tokens + "/" + organiser.id()).is(204);
        delete("/tokens/" + admin.id()).is(204);

        organiser.get("/tokens/current").refused(401, "token-revoked");
        admin.post("/clubs", "{'name': 'X'}").refused(401, "token-revoked");
        assertThat(getAsAdmin(tokens).is(200).get("items")).isEmpty();
    }

    @Test
    void anOrganiserReachesNothingOutsideTheClub() {
        Cup ours = Cup.onPaper("'type': 'manual'");
        Cup theirs = Cup.onPaper("'type': 'manual'");
        String child = post("/clubs/" + theirs.club + "/players", "{'name': 'In full', 'publicName': 'I.F.'}")
                .created();
        post(theirs.path + "/entries", "{'players': ['%s']}", child).is(201);
        TokenHolder organiser = TokenHolder.inClub("organiser", ours.club);
        TokenHolder other = TokenHolder.inClub("organiser", theirs.club);

        organiser.post("/tokens", "{'role': 'admin'}").refused(403, "forbidden");
        organiser
                .post("/tokens", "{'role': 'scorer', 'game': '%s'}", UUID.randomUUID())
                .refused(403, "forbidden");
        organiser.get("/clubs/" + theirs.club + "/players").refused(403, "forbidden");
        Api.send(organiser.client(), "DELETE", "/clubs/" + ours.club + "/tokens/" + other.id(), "")
                .refused(404, "token-not-found");
        assertThat(organiser
                        .get(theirs.path + "/standings")
                        .is(200)
                        .at("/rows/0/name")
                        .asText())
                .isEqualTo("I.F.");
        assertThat(other.get(theirs.path + "/standings")
                        .is(200)
                        .at("/rows/0/name")
                        .asText())
                .isEqualTo("In full");
    }

    @Test
    void aScopeMustFitItsRole() {
        Cup cup = Cup.of("'variant': 'chauka-bara'", "A", "B");
        String table = cup.pair(1).get(0).get("id").asText();

        post("/tokens", "{'role': 'service'}").refused(422, "bad-scope");
        post("/tokens", "{'role': 'scorer', 'club': '%s'}", cup.club).refused(422, "bad-scope");
        post("/tokens", "{'role': 'player', 'table': '%s'}", table).refused(422, "bad-scope");
        assertThat(post("/tokens", "{'role': 'player', 'table': '%s', 'seat': 'east'}", table)
                        .refused(422, "bad-scope"))
                .contains("East");
    }

    @Test
    void aRoundsTokensLastTheDayAndStayTheSameWhateverElseIsIssuedForItsTables() {
        Cup cup = Cup.of("'variant': 'chauka-bara'", "A", "B");
        JsonNode table = cup.pair(1).get(0);
        String forAnHour = "{'role': 'scorer', 'table': '" + table.get("id").asText() + "', 'hours': 1}";
        TokenHolder brief = TokenHolder.issued(forAnHour);
        JsonNode printed = post(cup.path + "/rounds/1/tokens", "{}").is(200).get("tokens");

        TokenHolder.issued(forAnHour);
        TokenHolder.player(table, "south");

        assertThat(column(printed, "id")).hasSize(3).doesNotContain(brief.id());
        assertThat(post(cup.path + "/rounds/1/tokens", "{}").is(200).get("tokens"))
                .isEqualTo(printed);
    }

    @Test
    void aSubstitutionRevokesThatSeatsTokensAndNoOthers() {
        Cup cup = Cup.of("'variant': 'chauka-bara'", "A", "B");
        cup.pair(1);
        JsonNode before = post(cup.path + "/rounds/1/tokens", "{}").is(200).get("tokens");
        assertThat(post(cup.path + "/rounds/1/tokens", "{}").is(200).get("tokens"))
                .isEqualTo(before);
        assertThat(column(before, "role")).containsExactly("scorer", "player", "player");

        post(cup.entryPath("A") + "/substitutes", "{'round': 1, 'player': '%s'}", cup.player("Spare"))
                .is(200);

        assertThat(each(before))
                .map(token ->
                        TokenHolder.of(token).get("/tokens/current").response().statusCode())
                .containsExactly(200, 401, 200);
        TokenHolder.of(post(cup.path + "/rounds/1/tokens", "{}").is(200).at("/tokens/1"))
                .get("/tokens/current")
                .is(200);
    }
}
