package org.charkoni.deploy.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Predicate;
import org.charkoni.contracts.json.Json;
import org.charkoni.deploy.installation.Failure;
import org.charkoni.deploy.installation.Http;
import org.jspecify.annotations.Nullable;

/** Calls one service. A write whose outcome is unknown is repeated under the same idempotency key. */
public final class ServiceClient {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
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

    /** Returns the id of what it has made. */
    public String create(String path, Object body) throws InterruptedException {
        return post(path, body).path("id").asText();
    }

    /** Reads until the resource exists: one service learns of the other's doings a moment late. */
    public JsonNode await(String path) throws InterruptedException {
        return await(path, any -> true);
    }

    /** Reads until it is also as wanted. */
    public JsonNode await(String path, Predicate<JsonNode> wanted) throws InterruptedException {
        Predicate<Answer> tooEarly = answer ->
                answer.succeeded() ? !wanted.test(answer.body) : answer.status == HttpURLConnection.HTTP_NOT_FOUND;
        return call(path, null, tooEarly, POLL_MILLIS);
    }

    /** Sends a request once, whatever comes of it: a POST under that idempotency key, or without a body a GET. */
    public HttpResponse<byte[]> once(String path, @Nullable Object body, String key, Duration timeout)
            throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(url(path)).header("Accept", "application/json");
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        if (body != null) {
            request.header("Content-Type", "application/json")
                    .header("Idempotency-Key", key)
                    .POST(HttpRequest.BodyPublishers.ofByteArray(Json.MAPPER.writeValueAsBytes(body)));
        }
        return Http.send(request, timeout);
    }

    private JsonNode call(String path, @Nullable Object body, Predicate<Answer> tooEarly, long pauseMillis)
            throws InterruptedException {
        URI url = url(path);
        String key = UUID.randomUUID().toString();
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        Answer answer = send(path, body, key);
        while (answer.asksForARepeat() || tooEarly.test(answer)) {
            if (System.nanoTime() - deadline > 0) {
                throw new Failure("Gave up on %s after %d seconds; its last answer was %s"
                        .formatted(url, TIMEOUT.toSeconds(), describe(answer)));
            }
            Thread.sleep(pauseMillis);
            answer = send(path, body, key);
        }
        if (!answer.succeeded()) {
            throw new Failure("%s answered %s".formatted(url, describe(answer)));
        }
        return answer.body;
    }

    private static String describe(Answer answer) {
        return answer.status + ". " + answer.body.path("detail").asText();
    }

    private Answer send(String path, @Nullable Object body, String key) throws InterruptedException {
        try {
            HttpResponse<byte[]> reply = once(path, body, key, TIMEOUT);
            return new Answer(reply.statusCode(), Http.json(reply));
        } catch (IOException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            throw new Failure("Charkoni does not answer at %s (%s).".formatted(service, e.getMessage()), e);
        }
    }
}
