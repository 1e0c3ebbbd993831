package org.charkoni.games.api;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.access.Scope;
import org.charkoni.contracts.id.GameId;
import org.charkoni.games.Client;
import org.charkoni.games.GameServiceServers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An action that is plain takes the shortcut, and one with a longer Accept header the resource. Nobody can tell which. */
@QuarkusTest
@QuarkusTestResource(GameServiceServers.class)
class ActionShortcutTest {
    private static final String PLAIN = "application/json";
    private static final String UNUSUAL = "application/json, text/plain";
    private static final String THROW = "{'type':'throw','mouthsUp':3,'expectedVersion':1}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            200 | {'type':'throw','mouthsUp':3,'expectedVersion':1}
            409 | {'type':'throw','mouthsUp':3,'expectedVersion':2}
            422 | {'type':'move','using':[3],'parts':[{'from':0,'to':3}],'expectedVersion':1}
            400 | {'type':'throw','mouthsUp':'3','expectedVersion':1}
            400 | {'type':'jump','expectedVersion':1}
            400 | {'type':'throw'
            400 | null
            400 | ""
            """)
    void bothWaysAnswerAlike(int status, String body) {
        Client admin = new Client();
        String game = admin.create(Client.PACHISI);

        // The second is a repeat, so even an accepted action has the same answer.
        assertAlike(status, game, () -> admin.sending(body).header("Idempotency-Key", game));
    }

    @Test
    void bothWaysGuardAlike() {
        Client admin = new Client();
        String game = admin.create(Client.PACHISI);
        Client stranger = new Client(Role.SCORER, new Scope(null, null, new GameId(UUID.randomUUID()), null));

        assertAlike(401, game, () -> given().contentType(PLAIN).body(THROW));
        assertAlike(403, game, () -> stranger.sending(THROW));
        assertAlike(400, game, () -> admin.sending(THROW).header("Idempotency-Key", "k".repeat(256)));
        assertAlike(404, UUID.randomUUID().toString(), () -> admin.sending(THROW));
        assertThat(admin.read(game).get("version").asInt()).isOne();
    }

    @Test
    void bothWaysAreCountedUnderOneRoute() {
        bothWaysAnswerAlike(200, THROW);

        assertThat(given().get("/q/metrics").asString().lines())
                .filteredOn(line -> line.startsWith("http_server_requests_seconds_count") && line.contains("/actions"))
                .isNotEmpty()
                .allMatch(line -> line.contains("uri=\"/api/v1/games/{id}/actions\""));
    }

    private static void assertAlike(int status, String game, Supplier<RequestSpecification> request) {
        String path = Client.GAMES + "/" + game + "/actions";
        Response plain = request.get().accept(PLAIN).post(path);
        Response unusual = request.get().accept(UNUSUAL).post(path);

        assertThat(plain.statusCode()).isEqualTo(unusual.statusCode()).isEqualTo(status);
        assertThat(plain.asString()).isEqualTo(unusual.asString());
        assertThat(headersOf(plain)).isEqualTo(headersOf(unusual));
    }

    private static Map<String, String> headersOf(Response answer) {
        return answer.headers().asList().stream()
                .collect(Collectors.toMap(
                        header -> header.getName().toLowerCase(Locale.ROOT), header -> header.getValue()));
    }
}
