package org.charkoni.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.StreamSupport;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.keys.Keys;
import org.charkoni.contracts.keys.Tokens;
import org.eclipse.microprofile.config.ConfigProvider;

/** The service as a client sees it. Bodies are written with single quotes, for short tests. */
public final class Api {
    private static String adminToken;

    private Api() {}

    /** One answer, with checks that show its body when they fail. */
    public record Answer(Response response) {
        public JsonNode is(int status) {
            assertThat(response.statusCode()).as(response.asString()).isEqualTo(status);
            try {
                return Json.MAPPER.readTree(response.asString());
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
        }

        public String created() {
            return is(201).get("id").asText();
        }

        /** Returns the problem's detail. */
        public String refused(int status, String code) {
            JsonNode problem = is(status);
            assertThat(response.contentType()).startsWith("application/problem+json");
            assertThat(problem.get("code").asText()).as(problem.toString()).isEqualTo(code);
            return problem.get("detail").asText();
        }
    }

    public static String setting(String name) {
        return ConfigProvider.getConfig().getValue(name, String.class);
    }

    public static Tokens tokens() {
        return new Tokens(Keys.createIfMissing(Path.of(setting("charkoni.keys"))));
    }

    public static synchronized RequestSpecification asAdmin() {
        if (adminToken == null) {
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> RestAssured.get("/q/health/ready").statusCode() == 200);
            adminToken = tokens().sign(Grant.admin(Instant.now().plus(Duration.ofDays(1))));
        }
        return asAnybody().header("Authorization", "Bearer " + adminToken);
    }

    public static RequestSpecification asAnybody() {
        return RestAssured.given().basePath("/api/v1");
    }

    public static Answer send(RequestSpecification client, String method, String path, String body, Object... values) {
        String json = body.replace('\'', '"').formatted(values);
        return new Answer(client.contentType("application/json").body(json).request(method, path));
    }

    public static Answer post(String path, String body, Object... values) {
        return send(asAdmin(), "POST", path, body, values);
    }

    public static Answer put(String path, String body, Object... values) {
        return send(asAdmin(), "PUT", path, body, values);
    }

    public static Answer delete(String path) {
        return new Answer(asAdmin().delete(path));
    }

    /** Without a token. */
    public static Answer get(String path) {
        return new Answer(asAnybody().get(path));
    }

    public static Answer getAsAdmin(String path) {
        return new Answer(asAdmin().get(path));
    }

    /** The status that somebody without a token gets, who holds the answer with this ETag. */
    public static int revalidate(String path, String etag) {
        return asAnybody().header("If-None-Match", etag).get(path).statusCode();
    }

    /** Returns its id. */
    public static String newClub() {
        return post("/clubs", "{'name': 'Test Club'}").created();
    }

    public static List<JsonNode> each(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false).toList();
    }

    public static List<String> texts(JsonNode array) {
        return each(array).stream().map(JsonNode::asText).toList();
    }

    public static List<String> column(JsonNode array, String field) {
        return each(array).stream().map(item -> item.path(field).asText()).toList();
    }

    /** Each row of a tournament's or a circuit's standings as "rank name points". */
    public static List<String> ranking(JsonNode standings) {
        return each(standings.get("rows")).stream()
                .map(row -> row.get("rank") + " " + row.get("name").asText() + " " + row.get("points"))
                .toList();
    }
}
