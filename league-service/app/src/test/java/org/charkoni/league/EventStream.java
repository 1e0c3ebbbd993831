package org.charkoni.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.RestAssured;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.contracts.json.Json;

/** Listens to Server-Sent Events. It speaks HTTP/1.0, whose answers come without chunks. */
public final class EventStream implements AutoCloseable {
    private static final int TIMEOUT_MILLIS = 30_000;

    private final Socket socket;
    private final BufferedReader lines;
    private final List<String> head;

    public record Event(String id, JsonNode data) {}

    /** The path is under {@code /api/v1}; a header reads "Name: value". */
    public EventStream(String path, String... headers) {
        try {
            socket = new Socket("127.0.0.1", RestAssured.port);
            socket.setSoTimeout(TIMEOUT_MILLIS);
            String request = Stream.concat(
                            Stream.of("GET /api/v1" + path + " HTTP/1.0", "Host: localhost"), Stream.of(headers))
                    .collect(Collectors.joining("\r\n", "", "\r\n\r\n"));
            socket.getOutputStream().write(request.getBytes(UTF_8));
            lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        head = block();
    }

    /** The status line and the headers, in lower case. */
    public String head() {
        return String.join("\n", head).toLowerCase(Locale.ROOT);
    }

    /** The lines up to the next empty one. */
    public List<String> block() {
        return lines.lines().takeWhile(line -> !line.isEmpty()).toList();
    }

    /** Passes over heartbeats. */
    public Event next() {
        Instant deadline = Instant.now().plusMillis(TIMEOUT_MILLIS);
        List<String> block;
        do {
            block = block();
            assertThat(block).as("the stream is open").isNotEmpty();
            assertThat(Instant.now()).as("an event comes").isBefore(deadline);
        } while (!block.get(0).startsWith("id: "));
        try {
            return new Event(
                    block.get(0).substring("id: ".length()),
                    Json.MAPPER.readTree(block.get(1).substring("data: ".length())));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
