package org.charkoni.deploy.installation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import org.charkoni.contracts.keys.Keys;
import org.charkoni.contracts.keys.Tokens;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdminTokenTest {
    private final Instant now = Instant.now();
    private DataDirectory data;
    private String first;

    @BeforeEach
    void firstStart(@TempDir Path directory) throws IOException {
        data = new DataDirectory(directory);
        Files.createDirectory(data.scratch());
        first = tokenAt(now);
    }

    @Test
    void onlyItsOwnerCanReadIt() throws IOException {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data.adminToken())))
                .isEqualTo("rw-------");
    }

    @Test
    void staysTheSameUntilItNearsItsEnd() throws IOException {
        Instant renewal = now.plus(AdminToken.LIFE).minus(AdminToken.RENEW_WITHIN);

        assertThat(tokenAt(renewal.minusSeconds(5))).isEqualTo(first);
        assertThat(expiry(tokenAt(renewal.plusSeconds(5)))).isAfter(renewal.plus(AdminToken.LIFE));
    }

    @Test
    void aDamagedOneIsReplaced() throws IOException {
        Files.write(data.adminToken(), new byte[] {(byte) 0xff, 0, 'x'});

        assertThat(expiry(tokenAt(now))).isAfter(now.plus(AdminToken.RENEW_WITHIN));
    }

    private String tokenAt(Instant time) throws IOException {
        AdminToken.keepFresh(data, time);
        return AdminToken.read(data);
    }

    private Instant expiry(String token) {
        return new Tokens(Keys.createIfMissing(data.keys())).verify(token).expires();
    }
}
