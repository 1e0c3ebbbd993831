package org.charkoni.league.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.charkoni.league.Api.getAsAdmin;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.personal.PersonalText;
import org.charkoni.league.Api;
import org.charkoni.league.Cup;
import org.charkoni.league.GameTopicWriter;
import org.charkoni.league.Roster;
import org.charkoni.league.process.ErasureSweeper;
import org.charkoni.league.store.Aggregates;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Looks for erased names where they are really kept: in the broker's segments and the database's files. */
@QuarkusTest
class ErasureTest {
    private static final String IN_ROWS = "select count(*) from personal_text where words = ?";
    private static final String IN_FILE = """
            select position(convert_to(?, 'UTF8') in pg_read_binary_file(pg_relation_filepath('personal_text')))
            """;

    private Roster club;

    @Inject
    ErasureSweeper sweeper;

    @Inject
    Aggregates aggregates;

    @Inject
    DataSource database;

    @BeforeEach
    void foundTheClub() {
        club = new Roster();
    }

    @Test
    void everyNameThatAPlayerEverHadLeavesPostgresAndKafka() throws Exception {
        List<String> names =
                List.of("Maiden-Name", "Married-Name", "Member-4711", "Short-Name", "Misspelt-Name", "Respelt-Name");
        club.beat("Maiden-Name", "Bystanding-Name");
        club.change("Maiden-Name", "{'name': 'Married-Name', 'ref': 'Member-4711', 'publicName': 'Short-Name'}")
                .is(200);
        club.change("Misspelt-Name", "{'name': 'Respelt-Name'}").is(200);
        club.merge("Misspelt-Name", "Maiden-Name").is(200);
        assertThat(names).allMatch(name -> finds(IN_ROWS, name)).allMatch(name -> finds(IN_FILE, name));

        club.erase("Maiden-Name").is(200);

        assertThat(names).noneMatch(name -> finds(IN_ROWS, name));
        try (Admin admin =
                KafkaSettings.of(Api.setting("kafka.bootstrap.servers")).admin()) {
            Path logs = Path.of(admin.describeLogDirs(List.of(1))
                    .allDescriptions()
                    .get()
                    .get(1)
                    .keySet()
                    .iterator()
                    .next());
            assertThat(segments(logs)).contains(names);
            letADayLast(admin, Duration.ofSeconds(1));
            try {
                await().atMost(Duration.ofMinutes(2))
                        .pollInterval(Duration.ofSeconds(2))
                        .ignoreException(UncheckedIOException.class)
                        .until(() -> {
                            sweeper.sweep();
                            String kept = segments(logs);
                            return kept.contains("Bystanding-Name")
                                    && names.stream().noneMatch(kept::contains);
                        });
            } finally {
                letADayLast(admin, Duration.ofDays(1));
            }
        }
        assertThat(names).noneMatch(name -> finds(IN_FILE, name));
        assertThat(finds(IN_FILE, "Bystanding-Name")).isTrue();
    }

    /** As after a rebuild from a log whose tombstones were never written, or were lost in a restore. */
    @Test
    void theEventAloneHidesANameAndTheSweepRemovesIt() throws SQLException {
        String name = "Restored-Name";
        Cup cup = club.beat(name, "B");
        TextId text = aggregates
                .club(ClubId.fromString(club.club))
                .member(PlayerId.fromString(club.id(name)))
                .name();
        club.erase(name).is(200);

        GameTopicWriter.send(Topic.PERSONAL, text.toString(), PersonalText.encode(name));
        await().atMost(Duration.ofSeconds(30)).until(() -> finds(IN_ROWS, name));

        for (String path : List.of(
                cup.path + "/standings",
                cup.path + "/entries",
                club.path + "/ratings/pachisi",
                club.pathOf(name),
                club.pathOf(name) + "/record",
                club.pathOf("B") + "/opponents")) {
            assertThat(getAsAdmin(path).is(200).toString()).contains("(erased)").doesNotContain(name);
        }
        sweeper.sweep();
        assertThat(finds(IN_ROWS, name)).isFalse();
    }

    private boolean finds(String query, String name) {
        try (Connection connection = database.getConnection();
                Statement flush = connection.createStatement();
                PreparedStatement search = connection.prepareStatement(query)) {
            flush.execute("checkpoint");
            search.setString(1, name);
            try (ResultSet found = search.executeQuery()) {
                return found.next() && found.getLong(1) > 0;
            }
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    /** Of every topic, with those that wait to be deleted. Throws if the cleaner takes one away meanwhile. */
    private static String segments(Path logs) {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(logs)) {
            for (Path file : files.filter(path -> path.getFileName().toString().contains(".log"))
                    .filter(Files::isRegularFile)
                    .toList()) {
                all.append(Files.readString(file, ISO_8859_1));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return all.toString();
    }

    private static void letADayLast(Admin admin, Duration day) throws ExecutionException, InterruptedException {
        ConfigResource topic = new ConfigResource(ConfigResource.Type.TOPIC, Topic.PERSONAL.kafkaName());
        admin.incrementalAlterConfigs(Map.of(
                        topic, List.of(set("max.compaction.lag.ms", day), set("file.delete.delay.ms", Duration.ZERO))))
                .all()
                .get();
    }

    private static AlterConfigOp set(String name, Duration value) {
        return new AlterConfigOp(new ConfigEntry(name, String.valueOf(value.toMillis())), AlterConfigOp.OpType.SET);
    }
}
