package org.charkoni.deploy.limits;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import org.charkoni.contracts.json.Json;

/** @param headers by their names in lower case */
record Answer(int status, Map<String, String> headers, String body) {
    JsonNode json() {
        try {
            return Json.MAPPER.readTree(body);
        } catch (IOException e) {
            throw new AssertionError("Not JSON: " + this, e);
        }
    }

    boolean succeeded() {
        return status / 100 == 2;
    }

    JsonNode success() {
        assertThat(succeeded()).as(this::toString).isTrue();
        return json();
    }

    String id() {
        return success().path("id").asText();
    }

    /** The status, and the code too if it is a problem. */
    String verdict() {
        return succeeded() ? "" + status : status + " " + json().path("code").asText();
    }
}
