package org.charkoni.deploy.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Predicate;
import org.charkoni.contracts.json.Json;
import org.charkoni.deploy.installation.Failure;
import org.jspecify.annotations.Nullable;

/** Calls one service. A write whose outcome is unknown is repeated under the same idempotency key. */
public final class ServiceClient {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final long POLL_MILLIS = 50;
    private static final long RETRY_MILLIS = 500;
    private static final int TOO_MANY_REQUESTS = 429;

    private final URI service;
    private final @Nullable String token;

    private record Answer(int status, JsonNode body) {
        boolean succeeded() {
            return status / 100 == 2;
        }

        boolean asksForARepeat() {
            return status == HttpURLConnection.HTTP_UNAVAILABLE || status == TOO_MANY_REQUESTS;
        }
    }

    /** Without a token it can read only what is public. */
    public ServiceClient(URI service, @Nullable String token) {
        this.service = service;
        this.token = token;
    }

    public ServiceClient as(String otherToken) {
        return new ServiceClient(service, otherToken);
    }

    public URI url(String path) {
        return service.resolve("/api/v1/" + path);
    }

    public JsonNode get(String path) throws InterruptedException {
        return call(path, null, answer -> false, RETRY_MILLIS);
    }

    public JsonNode post(String path, Object body) throws InterruptedException {
        return call(path, body, answer -> false, RETRY_MILLIS);
    }

    /** Reads until the resource exists and is as wanted: one service learns of the other's doings a moment late. */
    public JsonNode await(String path, Predicate<JsonNode> wanted) throws InterruptedException {
        Predicate<Answer> tooEarly = answer ->
                answer.succeeded() ? !wanted.test(answer.body) : answer.status == HttpURLConnection.HTTP_NOT_FOUND;
        return call(path, null, tooEarly, POLL_MILLIS);
    }

    private JsonNode call(String path, @Nullable Object body, Predicate<Answer> tooEarly, long pauseMillis)
            throws InterruptedException {
        URI url = url(path);
        String key = UUID.randomUUID().toString();
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Answer answer = send(url, body, key);
        while (answer.asksForARepeat() || tooEarly.test(answer)) {
            if (System.nanoTime() - deadline > 0) {
                throw new Failure("Gave up on %s after %d seconds; its last answer was %s"
                        .formatted(url, PATIENCE.toSeconds(), describe(answer)));
            }
            Thread.sleep(pauseMillis);
            answer = send(url, body, key);
        }
        if (!answer.succeeded()) {
            throw new Failure("%s answered %s".formatted(url, describe(answer)));
        }
        return answer.body;
    }

    private static String describe(Answer answer) {
        return answer.status + ". " + answer.body.path("detail").asText();
    }

    /** A blocking connection costs far less than the JDK's newer client, and the services need the same processors. */
    private Answer send(URI url, @Nullable Object body, String key) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        try {
            HttpURLConnection http = (HttpURLConnection) url.toURL().openConnection(Proxy.NO_PROXY);
            http.setConnectTimeout((int) PATIENCE.toMillis());
            http.setReadTimeout((int) PATIENCE.toMillis());
            http.setRequestProperty("Accept", "application/json");
            if (token != null) {
                http.setRequestProperty("Authorization", "Bearer " + token);
            }
            if (body != null) {
                http.setDoOutput(true);
                http.setRequestProperty("Content-Type", "application/json");
                http.setRequestProperty("Idempotency-Key", key);
                try (OutputStream out = http.getOutputStream()) {
                    out.write(Json.MAPPER.writeValueAsBytes(body));
                }
            }
            int status = http.getResponseCode();
            try (InputStream in = status / 100 == 2 ? http.getInputStream() : http.getErrorStream()) {
                boolean json =
                        in != null && String.valueOf(http.getContentType()).contains("json");
                return new Answer(status, json ? Json.MAPPER.readTree(in.readAllBytes()) : Json.MAPPER.missingNode());
            }
        } catch (IOException e) {
            throw new Failure("Charkoni does not answer at %s (%s).".formatted(service, e.getMessage()), e);
        }
    }
}
