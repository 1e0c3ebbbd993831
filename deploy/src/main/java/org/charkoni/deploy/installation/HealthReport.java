package org.charkoni.deploy.installation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.Optional;
import org.charkoni.contracts.json.Json;

/**
 * A service's answer to its readiness check.
 *
 * @param answer missing if the service gave none
 */
public record HealthReport(URI address, JsonNode answer) {

    private static final int TIMEOUT_MILLIS = 8_000;

    public static HealthReport of(URI service) {
        try {
            return new HealthReport(service, Json.MAPPER.readTree(fetch(service.resolve("/q/health/ready"))));
        } catch (IOException silent) {
            return new HealthReport(service, Json.MAPPER.missingNode());
        }
    }

    public boolean answered() {
        return answer.has("status");
    }

    public boolean isReady() {
        return answer.path("status").asText().equals("UP");
    }

    public JsonNode check(String name) {
        return answer.path("checks")
                .valueStream()
                .filter(check -> check.path("name").asText().equals(name))
                .findFirst()
                .orElse(Json.MAPPER.missingNode());
    }

    /** What it says of following the log. */
    public JsonNode log() {
        return check("log").path("data");
    }

    /** Why it has stopped following the log, if it has. */
    public Optional<String> stoppage() {
        return Optional.ofNullable(log().path("stopped").textValue());
    }

    /** Asks for a metric that has no labels. Zero if the service has none such, or does not answer. */
    public long metric(String name) {
        try {
            return fetch(address.resolve("/q/metrics"))
                    .lines()
                    .filter(line -> line.startsWith(name + " "))
                    .mapToLong(line -> (long) Double.parseDouble(line.substring(name.length())))
                    .sum();
        } catch (IOException silent) {
            return 0;
        }
    }

    private static String fetch(URI url) throws IOException {
        HttpURLConnection http = (HttpURLConnection) url.toURL().openConnection(Proxy.NO_PROXY);
        http.setConnectTimeout(TIMEOUT_MILLIS);
        http.setReadTimeout(TIMEOUT_MILLIS);
        http.setRequestProperty("Accept", "*/*");
        try (InputStream in =
                http.getResponseCode() == HttpURLConnection.HTTP_OK ? http.getInputStream() : http.getErrorStream()) {
            return in == null ? "" : new String(in.readAllBytes(), UTF_8);
        } finally {
            http.disconnect();
        }
    }
}
