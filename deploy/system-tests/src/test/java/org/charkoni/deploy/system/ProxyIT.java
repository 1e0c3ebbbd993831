package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.deploy.client.ServiceClient;
import org.charkoni.servers.Ports;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Compose file's own configuration, in a real nginx, in front of both services. */
class ProxyIT {
    @RegisterExtension
    final Browser browser = new Browser();

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private static CommandRun nginx;
    private static URI front;
    private static ServiceClient api;

    @BeforeAll
    static void start(@TempDir Path directory) throws Exception {
        assumeTrue(System.getenv("CI") != null || CommandRun.succeeds("nginx", "-v"), "nginx is not installed");
        SharedInstallation installation = SharedInstallation.open();
        front = URI.create("http://" + Ports.LOOPBACK + ":" + Ports.free());
        api = new ServiceClient(front, installation.adminToken());
        String ours = Files.readString(Containers.PROXY)
                .replace("${LISTEN}", front.getAuthority())
                .replace("${LEAGUE_SERVICE}", installation.league().url("").getAuthority())
                .replace("${GAME_SERVICE}", installation.games().url("").getAuthority());
        String scratch = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path " + kind + ";")
                .collect(Collectors.joining());
        Path file = Files.writeString(
                directory.resolve("nginx.conf"),
                "daemon off; master_process off; pid nginx.pid; events {} http { access_log off; " + scratch + ours
                        + "}");
        nginx = new CommandRun(
                List.of("nginx", "-e", "stderr", "-p", directory.toString(), "-c", file.toString()), Map.of());
        await().ignoreExceptions().until(() -> status("/q/health/ready") == 200);
    }

    @AfterAll
    static void stop() {
        if (nginx != null) {
            nginx.close();
        }
    }

    @Test
    void aScorerSignsInAndThrowsWhileAnOnlookerSeesItLive() throws Exception {
        String game = api.create(
                "games",
                Map.of(
                        "variant",
                        "pachisi",
                        "seats",
                        List.of("south", "east", "north", "west"),
                        "dice",
                        "table",
                        "first",
                        "south"));
        String token = api.post("tokens", Map.of("role", "scorer", "game", game))
                .path("token")
                .asText();
        Page onlooker = browser.phone();
        Page scorer = browser.phone();
        onlooker.navigate(front + "/play/" + game);
        scorer.navigate(front + "/play/" + game + "#token=" + token);

        OpenGame.button(scorer, "3 up,").click();

        api.await("games/" + game, thrown -> thrown.path("version").asInt() == 2);
        onlooker.getByText("South throws 3").first().waitFor();
        assertThat(scorer.url()).startsWith(front.toString());
    }

    @Test
    void aFormIsTakenFromOurOwnOriginWithItsPortAndFromNoOther() throws Exception {
        HttpRequest.Builder signOut = to("/session")
                .DELETE()
                .header("Cookie", "charkoni=" + SharedInstallation.open().adminToken());

        assertThat(send(signOut.copy().header("Origin", front.toString())).statusCode())
                .isEqualTo(204);
        assertThat(send(signOut.copy().header("Origin", "http://" + Ports.LOOPBACK))
                        .statusCode())
                .isEqualTo(403);
    }

    @Test
    void behindTlsTheCookieIsSecure() throws Exception {
        HttpRequest.Builder signIn = to("/session")
                .POST(BodyPublishers.noBody())
                .header("Authorization", "Bearer " + SharedInstallation.open().adminToken());

        assertThat(send(signIn).headers().firstValue("Set-Cookie").orElseThrow())
                .doesNotContain("Secure");
        assertThat(send(signIn.header("X-Forwarded-Proto", "https"))
                        .headers()
                        .firstValue("Set-Cookie")
                        .orElseThrow())
                .contains("Secure");
    }

    @Test
    void aBodyThatIsTooLargeIsRefusedByTheServiceWithItsReason() throws Exception {
        HttpResponse<String> answer = send(to("/api/v1/clubs")
                .header("Content-Type", "application/json")
                .header("Authorization", "Bearer " + SharedInstallation.open().adminToken())
                .POST(BodyPublishers.ofByteArray(new byte[2 << 20])));

        assertThat(answer.statusCode()).isEqualTo(413);
        assertThat(answer.body()).contains("too-large");
    }

    @ParameterizedTest
    @CsvSource({
        "/, 200",
        "/api/v1/clubs, 200",
        "/api/v1/variants, 200",
        "/api/v1/variants/pachisi, 200",
        "/api/v1/signing-key, 200",
        "/q/metrics, 404"
    })
    void everyPublicPathIsServedAndTheMetricsAreNot(String path, int status) throws Exception {
        assertThat(status(path)).isEqualTo(status);
    }

    private static int status(String path) throws IOException, InterruptedException {
        return send(to(path)).statusCode();
    }

    private static HttpRequest.Builder to(String path) {
        return HttpRequest.newBuilder(front.resolve(path));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return HTTP.send(request.build(), BodyHandlers.ofString());
    }
}
