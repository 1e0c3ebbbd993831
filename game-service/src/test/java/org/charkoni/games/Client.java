package org.charkoni.games;

import static io.restassured.RestAssured.given;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.access.Keys;
import org.charkoni.contracts.access.Tokens;
import org.eclipse.microprofile.config.ConfigProvider;

/** An admin at the service's API. Bodies are written with single quotes. */
public final class Client {
    public static final String GAMES = "/api/v1/games";
    public static final String PACHISI =
            "{'variant':'pachisi','seats':['south','east','north','west'],'dice':'table','first':'south'}";

    private final String token;

    /** Waits until the service is ready. */
    public Client() {
        Keys keys = Keys.createIfMissing(ConfigProvider.getConfig().getValue("charkoni.keys", Path.class));
        token = new Tokens(keys).sign(Grant.admin(Instant.now().plus(Duration.ofHours(1))));
        await().atMost(Duration.ofMinutes(1))
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .until(() -> given().get("/q/health/ready").statusCode() == 200);
    }

    public RequestSpecification sending(String body) {
        return given().header("Authorization", "Bearer " + token)
                .contentType(ContentType.JSON)
                .body(body.replace('\'', '"'));
    }

    public String create(String body) {
        return sending(body).post(GAMES).then().statusCode(201).extract().path("id");
    }

    public ValidatableResponse act(Object game, String body) {
        return sending(body).post(GAMES + "/" + game + "/actions").then();
    }

    public JsonNode read(Object gameAndMore) {
        return json(given().get(GAMES + "/" + gameAndMore)
                .then()
                .statusCode(200)
                .extract()
                .response());
    }

    public static JsonNode json(Response response) {
        return Cases.json(response.asString());
    }
}
