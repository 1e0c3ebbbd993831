package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.charkoni.deploy.installation.Listening;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code up --lan}, judged by the links that it prints and serves. Every request goes to loopback. */
class LanIT {
    @Test
    void linksCarryTheAddressOnTheNetwork(@TempDir Path directory) throws Exception {
        try (Site site = new Site(directory.resolve("data"))) {
            List<URI> addresses = new Listening(site.port, true).fromOtherDevices();
            assumeFalse(addresses.isEmpty(), "This machine is on no network.");
            String desk = addresses.get(0) + "/desk#token=";

            String signIn = site.up("--lan").awaitLine("  Sign in");
            assertThat(signIn).contains(desk).doesNotContain("127.0.0.1");

            String club = site.league()
                    .post("clubs", Map.of("name", "Club"))
                    .get("id")
                    .asText();
            HttpRequest makeALink = HttpRequest.newBuilder(
                            site.league().url("").resolve("/desk/clubs/" + club + "/links"))
                    .header("Authorization", "Bearer " + signIn.substring(signIn.indexOf('=') + 1))
                    .header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(HttpRequest.BodyPublishers.ofString("role=arbiter"))
                    .build();
            HttpResponse<String> made =
                    HttpClient.newHttpClient().send(makeALink, HttpResponse.BodyHandlers.ofString());
            assertThat(made.body()).contains(desk).doesNotContain("Only this computer");
        }
    }
}
