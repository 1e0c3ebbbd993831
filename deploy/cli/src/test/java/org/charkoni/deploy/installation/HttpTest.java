package org.charkoni.deploy.installation;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.charkoni.servers.Ports;
import org.junit.jupiter.api.Test;

class HttpTest {
    private static final String UNFINISHED = "200 OK\r\nContent-Length: 100\r\n\r\n<html>";

    @Test
    void aRefusalIsReadLikeAnyOtherAnswer() throws IOException {
        HttpResponse<byte[]> reply =
                get("503 Busy\r\nContent-Type: application/problem+json\r\nContent-Length: 7\r\n\r\n{\"a\":1}", true);

        assertThat(reply.statusCode()).isEqualTo(503);
        assertThat(Http.json(reply).path("a").asInt()).isOne();
    }

    @Test
    void anAnswerThatBreaksOffIsNoAnswer() {
        assertThatThrownBy(() -> get(UNFINISHED, true)).isInstanceOf(IOException.class);
    }

    @Test
    void anAnswerThatStallsAfterItsHeadersIsGivenUp() {
        assertThatThrownBy(() -> get(UNFINISHED, false)).isInstanceOf(HttpTimeoutException.class);
    }

    private static HttpResponse<byte[]> get(String answer, boolean thenClose) throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByName(Ports.LOOPBACK))) {
            CompletableFuture.runAsync(() -> answerOnce(server, answer, thenClose));
            return Http.get(
                    URI.create("http://" + Ports.LOOPBACK + ":" + server.getLocalPort()),
                    Duration.ofSeconds(thenClose ? 60 : 1));
        }
    }

    private static void answerOnce(ServerSocket server, String answer, boolean thenClose) {
        try (Socket client = server.accept()) {
            new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII))
                    .lines()
                    .anyMatch(String::isEmpty);
            client.getOutputStream().write(("HTTP/1.1 " + answer).getBytes(US_ASCII));
            if (!thenClose) {
                client.getInputStream().readAllBytes();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
