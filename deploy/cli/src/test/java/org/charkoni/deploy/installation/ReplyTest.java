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
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.charkoni.servers.Ports;
import org.junit.jupiter.api.Test;

class ReplyTest {

    @Test
    void aRefusalIsReadLikeAnyOtherAnswer() throws IOException {
        Reply reply =
                replyOf("503 Busy\r\nContent-Type: application/problem+json\r\nContent-Length: 7\r\n\r\n{\"a\":1}");

        assertThat(reply.status()).isEqualTo(503);
        assertThat(reply.json().path("a").asInt()).isOne();
    }

    @Test
    void anAnswerThatBreaksOffIsNoAnswer() {
        assertThatThrownBy(() -> replyOf("200 OK\r\nContent-Length: 100\r\n\r\n<html>"))
                .isInstanceOf(IOException.class);
    }

    private static Reply replyOf(String answer) throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByName(Ports.LOOPBACK))) {
            CompletableFuture.runAsync(() -> answerOnce(server, answer));
            return Reply.toGet(
                    URI.create("http://" + Ports.LOOPBACK + ":" + server.getLocalPort()), Duration.ofMinutes(1));
        }
    }

    private static void answerOnce(ServerSocket server, String answer) {
        try (Socket client = server.accept()) {
            new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII))
                    .lines()
                    .anyMatch(String::isEmpty);
            client.getOutputStream().write(("HTTP/1.1 " + answer).getBytes(US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
