package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.charkoni.league.Api.asAdmin;
import static org.charkoni.league.Api.asAnybody;
import static org.charkoni.league.Api.column;
import static org.charkoni.league.Api.get;
import static org.charkoni.league.Api.getAsAdmin;
import static org.charkoni.league.Api.post;
import static org.charkoni.league.Api.revalidate;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import java.time.Instant;
import java.util.List;
import org.charkoni.contracts.access.Grant;
import org.charkoni.league.Api;
import org.charkoni.league.Api.Answer;
import org.charkoni.league.Cup;
import org.charkoni.league.EventStream;
import org.charkoni.league.EventStream.Event;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FetchingTest {
    private Cup cup;
    private String standings;

    @BeforeEach
    void setUpACup() {
        cup = Cup.onPaper("'type': 'manual'", "A", "B");
        standings = cup.path + "/standings";
    }

    @Test
    void aClientThatHasTheStandingsGetsA304UntilTheyDiffer() {
        Response first = asAnybody().get(standings);
        Response fromMemory = asAnybody().get(standings);
        String etag = first.header("ETag");

        assertThat(etag).matches("\"[0-9a-f]{32}\"");
        assertThat(first.header("Cache-Control")).isEqualTo("public, no-cache");
        assertThat(first.header("Vary")).contains("Accept", "Authorization");
        assertThat(fromMemory.asString()).isEqualTo(first.asString()).startsWith("{");
        assertThat(fromMemory.headers()).containsExactlyInAnyOrderElementsOf(first.headers());
        assertThat(asAnybody().head(standings).header("ETag")).isEqualTo(etag);
        for (String known : List.of(etag, "W/" + etag, "\"other\", " + etag, "*")) {
            cup.player("Not entered");
            for (String route : List.of("rendered afresh", "from memory")) {
                Response answer = asAnybody().header("If-None-Match", known).get(standings);
                assertThat(answer.statusCode()).as(route).isEqualTo(304);
                assertThat(answer.header("ETag")).as(route).isEqualTo(etag);
            }
        }
        cup.enter("C");
        assertThat(revalidate(standings, etag)).isEqualTo(200);
    }

    @Test
    void aClientReadsEachOfItsOwnWrites() {
        for (int points = 1; points <= 10; points++) {
            post(cup.path + "/adjustments", "{'entry': '%s', 'points': 1, 'reason': 'Prize'}", cup.entry("A"))
                    .created();
            assertThat(cup.table()).containsExactly("1 A " + points, "2 B 0");
        }
    }

    @Test
    void theClubsNamesNeverReachThePublic() {
        String child = post("/clubs/" + cup.club + "/players", "{'name': 'In full', 'publicName': 'I.'}")
                .created();
        post(cup.path + "/entries", "{'players': ['%s']}", child).created();

        for (int i = 0; i < 2; i++) {
            assertThat(getAsAdmin(standings).is(200).toString()).contains("In full");
            assertThat(get(standings).is(200).toString()).doesNotContain("In full");
        }
        assertThat(asAdmin().get(standings).header("Cache-Control")).isEqualTo("private, no-cache");
        new Answer(asAnybody().header("Authorization", "Bearer a.b.c").get(standings)).refused(401, "token-invalid");
        String token = Api.tokens().sign(Grant.admin(Instant.now().plusSeconds(600)));
        try (EventStream club = new EventStream(standings + "/stream", "Authorization: Bearer " + token);
                EventStream anybody = new EventStream(standings + "/stream")) {
            for (String newcomer : List.of("C", "D")) {
                assertThat(club.next().data().toString()).contains("In full");
                assertThat(anybody.next().data().toString()).doesNotContain("In full");
                cup.enter(newcomer);
            }
        }
    }

    @Test
    void anyWebsiteMayReadButNotWriteOrSendAToken() {
        Response read = asAnybody().header("Origin", "https://club.example").get(standings);
        Response preflight = preflight("GET");

        assertThat(read.header("Access-Control-Allow-Origin")).isEqualTo("*");
        assertThat(read.header("Access-Control-Expose-Headers")).contains("ETag");
        assertThat(read.header("Access-Control-Allow-Credentials")).isNull();
        assertThat(preflight.statusCode()).isEqualTo(204);
        assertThat(preflight.header("Access-Control-Allow-Headers"))
                .contains("If-None-Match", "Last-Event-ID")
                .doesNotContain("Authorization");
        assertThat(preflight("POST").header("Access-Control-Allow-Origin")).isNull();
        assertThat(asAnybody().get("/tournaments/" + cup.club).header("Access-Control-Allow-Origin"))
                .isEqualTo("*");
    }

    @Test
    void aStreamSendsEachChangeAndResumesAfterADrop() {
        JsonNode table = cup.tableByHand(1, "A B");
        Event seen;
        try (EventStream stream = new EventStream(standings + "/stream")) {
            assertThat(stream.head()).contains(" 200 ", "text/event-stream", "access-control-allow-origin: *");
            assertThat(stream.next().data()).isEqualTo(cup.standings(""));
            cup.player("Changes nothing here");
            cup.report(table, "A:2 B:1").is(200);
            seen = stream.next();
            assertThat(column(seen.data().get("rows"), "name")).containsExactly("B", "A");
            assertThat(asAnybody().get(standings).header("ETag")).isEqualTo('"' + seen.id() + '"');
        }
        try (EventStream upToDate = new EventStream(standings + "/stream", "Last-Event-ID: " + seen.id())) {
            cup.report(table, "A:1 B:2", "Mistyped").is(200);
            assertThat(column(upToDate.next().data().get("rows"), "name")).containsExactly("A", "B");
        }
        try (EventStream behind = new EventStream(standings + "/stream", "Last-Event-ID: " + seen.id())) {
            assertThat(behind.next().data()).isEqualTo(cup.standings(""));
        }
        await().until(() -> RestAssured.get("/q/metrics").asString().contains("charkoni_streams_open 0.0"));
    }

    @Test
    void aStreamThatCannotStartIsAProblem() {
        new Answer(asAnybody().accept("text/event-stream").get("/tournaments/" + cup.club + "/standings/stream"))
                .refused(404, "tournament-not-found");
        get(standings + "/stream?afterRound=9").refused(422, "bad-round");
    }

    @Test
    void whatNeverReachesARouteIsAProblemToo() {
        post("/clubs", "{'name': '%s'}", "x".repeat(9 << 20)).refused(413, "too-large");
        get(standings + "?category=" + "x".repeat(5000)).refused(414, "uri-too-long");
        new Answer(asAnybody().header("X-Long", "x".repeat(30_000)).get(standings)).refused(431, "headers-too-large");
        new Answer(RestAssured.get("/nowhere")).refused(404, "not-found");
        for (String path :
                List.of("/clubs/%zz", "/clubs/%", standings + "?category=100%", standings + "?category=a|b")) {
            try (EventStream raw = new EventStream(path)) {
                assertThat(raw.head()).contains(" 400 ", "application/problem+json");
                assertThat(raw.block().get(0)).contains("malformed-uri");
            }
        }
    }

    private Response preflight(String method) {
        return asAnybody()
                .header("Origin", "https://club.example")
                .header("Access-Control-Request-Method", method)
                .header("Access-Control-Request-Headers", "if-none-match")
                .options(standings);
    }
}
