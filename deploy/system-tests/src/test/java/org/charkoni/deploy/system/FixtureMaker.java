package org.charkoni.deploy.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.deploy.system.RecordedAnswer.ANYBODY;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.charkoni.contracts.keys.Keys;
import org.charkoni.contracts.keys.Tokens;
import org.charkoni.contracts.log.Topic;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.installation.Http;
import org.charkoni.deploy.installation.RunningInstallation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a release, and writes the {@link Fixture}. No build runs it: the README beside the fixture says how to. */
class FixtureMaker {
    private static final String MARK = "ThrowAway/KeyOfATestFixture/NotASecret/";
    private static final Instant FAR_OFF = Instant.parse("2200-01-01T00:00:00Z");
    private static final List<String> FAMILIES = List.of("square", "pachisi", "ludo");

    private final Map<String, String> index = new LinkedHashMap<>();
    private final List<RecordedAnswer> answers = new ArrayList<>();
    private Site site;
    private ClubHistory history;
    private Tokens tokens;

    @Test
    void make(@TempDir Path directory) throws Exception {
        String command = Objects.requireNonNull(System.getProperty("charkoni.release"), "-Dcharkoni.release");
        Files.createDirectories(Fixture.FOLDER);
        try (Site release = new Site(directory.resolve("data"), List.of(command))) {
            site = release;
            // These are keys in Base64 too.
            Path keys = Files.createDirectories(site.data.resolve("keys"));
            Files.writeString(keys.resolve("token.key"), MARK + "ForTokens\n");
            Files.writeString(keys.resolve("dice.key"), MARK + "ForThrows\n");
            site.up();
            tokens = new Tokens(Keys.createIfMissing(keys));
            fill();
            Files.writeString(Fixture.INDEX, Json.MAPPER.valueToTree(index).toPrettyString() + "\n");
            readEverything();
            RecordedAnswer.write(answers, Fixture.ANSWERS);
            Files.write(
                    Fixture.EXPORT,
                    Http.get(site.games().url(index.get("finishedWithServerDice") + "/export"), CommandRun.TIMEOUT)
                            .body());
            site.charkoni("backup", "--replace", Fixture.BACKUP.toString()).endsWith(0);
            dumpDatabase();
        }
        assertThat(CommandRun.succeeds(
                        "tar",
                        "--owner=0",
                        "--group=0",
                        "--numeric-owner",
                        "--exclude=LOG*",
                        "-czf",
                        Fixture.DIRECTORY.toString(),
                        "-C",
                        site.data.toString(),
                        "charkoni.lock",
                        "keys",
                        "kafka",
                        "game-store"))
                .isTrue();
    }

    private void fill() throws Exception {
        history = new ClubHistory(site, "Riverside");
        index.putAll(history.paths);
        history.send("POST", "clubs", "{'name':'A club with nothing yet'}");
        String friendly = "games/"
                + site.games()
                        .create(
                                "games",
                                Map.of(
                                        "variant",
                                        "pachisi",
                                        "seats",
                                        List.of("south", "east", "north", "west"),
                                        "dice",
                                        "server"));
        ClubHistory.play(site.games(), friendly, "server", 12);
        index.put("unfinishedFriendly", friendly);

        String club = index.get("club");
        index.put("admin", tokens.sign(Grant.admin(FAR_OFF)));
        lastingToken("arbiter", club + "/tokens", "{'role':'arbiter','club':'%s'}", ClubHistory.id(club));
        String revoked =
                lastingToken("revoked", club + "/tokens", "{'role':'organiser','club':'%s'}", ClubHistory.id(club));
        history.send("DELETE", club + "/tokens/" + revoked, "");
        lastingToken("scorer", "tokens", "{'role':'scorer','game':'%s'}", ClubHistory.id(friendly));
    }

    /**
     * The API issues no token for more than a year. So one is issued, its record is appended again with another id and
     * a later expiry, and the first is revoked. Returns the id of the second.
     */
    private String lastingToken(String name, String list, String json, Object value) throws Exception {
        String first = history.send("POST", "tokens", json, value).path("id").asText();
        String issued = LeagueDatabase.of(site)
                .column(
                        "select convert_from(bytes, 'UTF8') from club_record order by recorded_at desc, version desc limit 1")
                .get(0);
        String id = UUID.randomUUID().toString();
        ObjectNode record = (ObjectNode) Json.MAPPER.readTree(issued);
        record.put("version", record.path("version").asLong() + 1)
                .put("prev", Hash.of(issued.getBytes(UTF_8)).hex())
                .put("commandId", id.replace("-", ""));
        ObjectNode grant =
                ((ObjectNode) record.at("/events/0/grant")).put("id", id).put("expires", FAR_OFF.toString());
        new TopicTamperer(KafkaSettings.of(
                        RunningInstallation.in(new DataDirectory(site.data)).kafka()))
                .append(Topic.LEAGUE, UUID.fromString(record.path("stream").asText()), record.toString());
        site.league().await(list, page -> page.toString().contains(id));
        history.send("DELETE", list + "/" + first, "");
        index.put(name, tokens.sign(Json.MAPPER.treeToValue(grant, Grant.class)));
        return id;
    }

    private void readEverything() throws IOException {
        read("", "signing-key", "tokens", "variants/sadurangam", "variants?limit=2");
        answers.addAll(RecordedAnswer.fetch(
                site, "tokens/current", List.of(ANYBODY, "admin", "arbiter", "scorer", "revoked")));
        for (JsonNode club : items("clubs")) {
            readClub("clubs/" + club.path("id").asText());
        }
        read("clubs/riverside/current-season", "", "/divisions/1/standings");
        readGame(index.get("unfinishedFriendly"));
    }

    private void readClub(String club) throws IOException {
        read(club, "", "/short-name", "/tokens", "/ratings");
        for (String family : FAMILIES) {
            read(club, "/ratings/" + family);
        }
        items(club + "/players");
        if (club.equals(index.get("club"))) {
            // The roster may leave out those who are merged or erased.
            for (String player : history.players.values()) {
                readPlayer(player);
            }
        }
        for (JsonNode tournament : items(club + "/tournaments")) {
            readTournament("tournaments/" + tournament.path("id").asText());
        }
        for (JsonNode season : items(club + "/seasons")) {
            read(
                    "seasons/" + season.path("id").asText(),
                    "",
                    "/divisions/1",
                    "/divisions/1/rounds",
                    "/divisions/1/standings",
                    "/divisions/2/standings");
        }
        for (JsonNode circuit : items(club + "/circuits")) {
            read("circuits/" + circuit.path("id").asText(), "", "/standings", "/standings?category=junior");
        }
    }

    private void readPlayer(String id) throws IOException {
        read("players/" + id, "", "/record", "/results", "/rating-history", "/opponents", "/partners");
        for (String part : List.of("/record", "/results", "/rating-history", "/opponents", "/partners")) {
            read("players/" + id, part + "?family=" + FAMILIES.get(0));
        }
    }

    private void readTournament(String tournament) throws IOException {
        read(tournament, "", "/standings", "/standings.csv", "/results.csv", "/bracket", "/adjustments", "/disputes");
        JsonNode entry = items(tournament + "/entries").path(0);
        read(tournament + "/entries/" + entry.path("id").asText(), "", "/card");
        JsonNode rounds = items(tournament + "/rounds");
        if (rounds.size() > 1) {
            read(tournament, "/rounds/1", "/pairings.csv", "/standings?afterRound=1", "/standings?category=junior");
        }
        for (JsonNode round : rounds) {
            read("tables/" + round.at("/tables/0/id").asText(), "", "/history", "/disputes");
            for (JsonNode game : round.findValues("gameId")) {
                if (game.isTextual()) {
                    readGame("games/" + game.asText());
                }
            }
        }
        if (rounds.findValues("gameId").stream().anyMatch(JsonNode::isTextual)) {
            read("games/fairness?tournament=" + ClubHistory.id(tournament), "");
        }
    }

    /** The hash in the game's own answer stands for the records after the first page. */
    private void readGame(String game) throws IOException {
        read(game, "", "?version=1", "/audit", "/fairness", "/events?limit=16", "/score-sheet?limit=16");
    }

    private void read(String resource, String... parts) throws IOException {
        for (String part : parts) {
            answers.addAll(RecordedAnswer.fetch(site, resource + part, List.of(ANYBODY, "admin")));
        }
    }

    /** Reads a list, and returns what the admin sees in it. */
    private JsonNode items(String list) throws IOException {
        read(list, "");
        return answers.get(answers.size() - 1).body().required("items");
    }

    /** Without the commands that only psql knows, so that JDBC can load it. */
    private void dumpDatabase() throws Exception {
        LeagueDatabase database = LeagueDatabase.of(site);
        List<String> command = List.of(
                "pg_dump",
                "--inserts",
                "--no-owner",
                "--username=" + LeagueDatabase.USER,
                database.jdbcUrl().substring("jdbc:".length()));
        try (CommandRun dump = new CommandRun(command, Map.of("PGPASSWORD", database.password()));
                OutputStream file = new GZIPOutputStream(Files.newOutputStream(Fixture.DATABASE))) {
            file.write(dump.endsWith(0)
                    .replaceAll("(?m)^\\\\(un)?restrict .*$", "")
                    .getBytes(UTF_8));
        }
    }
}
