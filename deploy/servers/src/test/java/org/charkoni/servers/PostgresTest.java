package org.charkoni.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresTest {
    @Test
    void isDurablePrivateAndKeepsItsDataWhenItsProgramsAreReplaced(@TempDir Path directory) throws Exception {
        try (Postgres postgres = startIn(directory)) {
            assertThat(ask(postgres, "show server_version")).startsWith(PostgresPrograms.MAJOR_VERSION + ".");
            assertThat(ask(postgres, "show fsync")).isEqualTo("on");
            assertThat(ask(postgres, "show listen_addresses")).isEqualTo("127.0.0.1");
            assertThatThrownBy(() -> DriverManager.getConnection(postgres.jdbcUrl(), postgres.user(), "wrong"))
                    .hasMessageContaining("password authentication failed");
            try (Connection connection = connect(postgres)) {
                connection.createStatement().execute("create table game as select 'पचीसी' as name");
            }
        }
        Path programs = PostgresPrograms.unpackUnder(directory.resolve("a club's data"));
        Files.writeString(programs.resolveSibling("packed.crc32c"), "an earlier release's");
        Files.writeString(programs.resolve("postgres"), "an earlier release's");

        try (Postgres postgres = startIn(directory)) {
            assertThat(ask(postgres, "select name from game")).isEqualTo("पचीसी");
        }
    }

    @Test
    void anotherMajorVersionsDataIsRefusedAndKept(@TempDir Path directory) throws Exception {
        Path version =
                Files.createDirectories(directory.resolve("a club's data/data")).resolve("PG_VERSION");
        Files.writeString(version, "16\n");

        assertThatThrownBy(() -> startIn(directory))
                .isInstanceOf(CannotStart.class)
                .hasMessageContainingAll("PostgreSQL 16", "charkoni rebuild");
        assertThat(version).hasContent("16");
    }

    @Test
    void rootCanRunItInsideAnotherUsersPrivateHome(@TempDir Path directory) throws Exception {
        assumeTrue(Files.getAttribute(directory, "unix:uid").equals(0), "needs root");
        Path home = Directories.createPrivate(directory.resolve("home"));
        Files.setAttribute(home, "unix:uid", 4321);

        try (Postgres postgres = startIn(home)) {
            assertThat(ask(postgres, "select 1")).isEqualTo("1");
        }
    }

    private static Postgres startIn(Path directory) {
        return Postgres.start(directory.resolve("a club's data"), Ports.free(), directory.resolve("postgres.log"));
    }

    private static Connection connect(Postgres postgres) throws SQLException {
        return DriverManager.getConnection(postgres.jdbcUrl(), postgres.user(), postgres.password());
    }

    private static String ask(Postgres postgres, String query) throws SQLException {
        try (Connection connection = connect(postgres);
                ResultSet row = connection.createStatement().executeQuery(query)) {
            row.next();
            return row.getString(1);
        }
    }
}
