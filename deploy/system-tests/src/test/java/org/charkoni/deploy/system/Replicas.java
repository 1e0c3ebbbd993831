package org.charkoni.deploy.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.charkoni.contracts.json.Json;
import org.charkoni.deploy.client.ServiceClient;
import org.charkoni.deploy.installation.Http;
import org.charkoni.servers.Ports;

/** The instances of one service, called as a careful client calls them: until one gives a definite answer. */
final class Replicas {

    record Answer(int status, JsonNode body) {
        static final int NONE = 0;

        boolean isDefinite() {
            return status != NONE && status != 429 && status < 500;
        }
    }

    private static final Duration SILENCE = Duration.ofSeconds(20);

    private final List<URI> instances;
    private final String token;
    private final AtomicInteger turn = new AtomicInteger();

    /** An outage may be answered with 503 or with silence, but never with another server error. */
    final Queue<String> serverErrors = new ConcurrentLinkedQueue<>();

    final AtomicLong repeats = new AtomicLong();

    Replicas(String token, int... ports) {
        this.token = token;
        this.instances = IntStream.of(ports)
                .mapToObj(port -> URI.create("http://" + Ports.LOOPBACK + ":" + port))
                .toList();
    }

    URI address(int instance) {
        return instances.get(instance);
    }

    int next() {
        return Math.floorMod(turn.getAndIncrement(), instances.size());
    }

    /** Waits until the resource exists. */
    JsonNode get(String path) {
        return get(path, body -> true);
    }

    JsonNode get(String path, Predicate<JsonNode> wanted) {
        long deadline = System.nanoTime() + CommandRun.TIMEOUT.toNanos();
        while (true) {
            Answer answer = insist(next(), path, null, null);
            if (answer.status == 200 && wanted.test(answer.body)) {
                return answer.body;
            }
            pauseBefore(deadline, path, answer);
        }
    }

    /** Begins with one instance, and repeats the request with the next until its outcome is known. */
    Answer insist(int first, String path, Object body, String key) {
        long deadline = System.nanoTime() + CommandRun.TIMEOUT.toNanos();
        for (int instance = first; ; instance = (instance + 1) % instances.size()) {
            Answer answer = once(instance, path, body, key);
            if (answer.isDefinite()) {
                return answer;
            }
            if (body != null) {
                repeats.incrementAndGet();
            }
            pauseBefore(deadline, path, answer);
        }
    }

    /** A GET if there is no body, and otherwise a POST. */
    Answer once(int instance, String path, Object body, String key) {
        try {
            HttpResponse<byte[]> reply = new ServiceClient(address(instance), token).once(path, body, key, SILENCE);
            int status = reply.statusCode();
            if (status >= 500 && status != 503) {
                serverErrors.add(status + " from " + path);
            }
            return new Answer(status, Http.json(reply));
        } catch (IOException e) {
            return new Answer(Answer.NONE, Json.MAPPER.valueToTree(e.toString()));
        }
    }

    private static void pauseBefore(long deadline, String path, Answer last) {
        if (System.nanoTime() - deadline > 0) {
            throw new AssertionError("Gave up on " + path + ", whose last answer was " + last);
        }
        try {
            Thread.sleep(200);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted", e);
        }
    }
}
