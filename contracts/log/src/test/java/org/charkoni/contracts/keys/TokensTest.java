package org.charkoni.contracts.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.access.Scope;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.contracts.variant.Seat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TokensTest {
    private static final Instant TOMORROW =
            Instant.now().plus(1, ChronoUnit.DAYS).truncatedTo(ChronoUnit.SECONDS);

    @TempDir
    Path home;

    @Test
    void aTokenCarriesItsGrantAcrossARestart() {
        Scope seat = new Scope(new ClubId(UUID.randomUUID()), new TableId(UUID.randomUUID()), null, Seat.EAST);
        Grant grant = new Grant("id", Role.PLAYER, seat, TOMORROW);

        assertThat(tokens("keys").verify(tokens("keys").sign(grant))).isEqualTo(grant);
    }

    @Test
    void anotherInstallationsTokenOrAnUnsignedOneIsRefused() {
        String theirs = tokens("theirs").sign(Grant.admin(TOMORROW));
        String noAlgorithm = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString("{\"alg\":\"none\"}".getBytes(StandardCharsets.UTF_8));
        String unsigned = noAlgorithm + theirs.substring(theirs.indexOf('.'), theirs.lastIndexOf('.') + 1);

        for (String token : List.of(theirs, unsigned, "")) {
            assertThatThrownBy(() -> tokens("ours").verify(token))
                    .isInstanceOf(Refused.class)
                    .hasMessageContaining("another installation");
        }
    }

    @Test
    void onlyTheOwnerCanReadTheKeys() throws IOException {
        tokens("keys");

        try (Stream<Path> files = Files.walk(home.resolve("keys"))) {
            assertThat(files)
                    .hasSizeGreaterThan(1)
                    .allSatisfy(file -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                            .endsWith("------"));
        }
    }

    private Tokens tokens(String directory) {
        return new Tokens(Keys.createIfMissing(home.resolve(directory)));
    }
}
