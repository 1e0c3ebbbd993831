package org.charkoni.deploy.limits;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.access.Scope;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.deploy.limits.PackagedServices.Served;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LimitsIT {
    private static final int WRITES_IN_FLIGHT = 256;
    private static final int MEBIBYTES_IN_FLIGHT = 24;
    private static final String GAME =
            "{'variant':'pachisi','seats':['south','east','north','west'],'dice':'table','first':'south'}";

    private PackagedServices stack;

    @BeforeEach
    void start() throws IOException {
        stack = PackagedServices.shared();
    }

    @Test
    void tenTimesTheWritesAreShedWhileReadsGoOnAndTheServiceRecovers() {
        Request create = stack.write("POST", "games", GAME);
        String game = "/api/v1/games/" + stack.games.send(create).id();

        Map<String, Long> verdicts = flood(stack.games, create, WRITES_IN_FLIGHT, game);

        assertThat(verdicts)
                .containsEntry("503 too-busy", 9L * WRITES_IN_FLIGHT)
                .containsKey("201");
        assertThat(verdicts.keySet()).isSubsetOf("201", "503 too-busy", "503 unavailable");
        assertThat(stack.games.send(create).status()).isEqualTo(201);
    }

    @Test
    void tenTimesTheBytesAreShedWithinTheHeapAndLeaveNoTrace() {
        String club = "clubs/"
                + stack.league
                        .send(stack.write("POST", "clubs", "{'name':'Club'}"))
                        .id();
        String player = "{'name':'Asha'}";
        Request add = stack.write("POST", club + "/players", player + " ".repeat((1 << 20) - player.length()));

        Map<String, Long> verdicts = flood(stack.league, add, MEBIBYTES_IN_FLIGHT, "/api/v1/" + club);

        assertThat(verdicts)
                .isEqualTo(Map.of("201", 1L * MEBIBYTES_IN_FLIGHT, "503 too-busy", 9L * MEBIBYTES_IN_FLIGHT));
        assertThat(stack.league
                        .send(Request.get("/api/v1/" + club + "/players").by(stack.admin))
                        .success()
                        .path("items"))
                .hasSize(MEBIBYTES_IN_FLIGHT);
        assertThat(stack.league.send(add).status()).isEqualTo(201);
    }

    @Test
    void aTokenThatWritesTooFastIsToldToWaitAndOthersAreNot() {
        String club = stack.league
                .send(stack.write("POST", "clubs", "{'name':'Club'}"))
                .id();
        Request add = stack.write("POST", "clubs/" + club + "/players", "{'name':'Asha'}");
        String runaway = organiserOf(club);

        List<Answer> answers = Stream.generate(() -> stack.league.send(add.by(runaway)))
                .limit(3 * PackagedServices.WRITES_IN_BURST)
                .toList();

        assertThat(answers.subList(0, PackagedServices.WRITES_IN_BURST)).allMatch(Answer::succeeded);
        assertThat(answers)
                .filteredOn(answer -> !answer.succeeded())
                .isNotEmpty()
                .allMatch(answer -> answer.verdict().equals("429 too-many-writes")
                        && answer.headers().containsKey("retry-after"));
        assertThat(stack.league.send(add.by(organiserOf(club))).status()).isEqualTo(201);
        assertThat(stack.league.metric("charkoni_requests_throttled_total")).isPositive();
        await().atMost(PackagedServices.PATIENCE)
                .until(() -> stack.league.send(add.by(runaway)).succeeded());
    }

    @Test
    void aFullGameTakesNoMorePlayButCanStillBeAdjudicated() {
        String game =
                "games/" + stack.games.send(stack.write("POST", "games", GAME)).id();
        String ruling = "{'type':'%s','expectedVersion':%d,'reason':'Seen'}";
        for (int version = 1; version < PackagedServices.RECORDS_IN_GAME; version++) {
            stack.games
                    .send(stack.write("POST", game + "/rulings", ruling, "note", version))
                    .success();
        }

        Answer thrown = stack.games.send(stack.write(
                "POST",
                game + "/actions",
                "{'type':'throw','mouthsUp':2,'expectedVersion':%d}",
                PackagedServices.RECORDS_IN_GAME));
        Answer ended = stack.games.send(
                stack.write("POST", game + "/rulings", ruling, "adjudicate", PackagedServices.RECORDS_IN_GAME));

        assertThat(thrown.verdict()).isEqualTo("422 game-too-long");
        assertThat(ended.success().path("status").asText()).isEqualTo("finished");
    }

    /** The bodies are held back until the excess has been shed, so that all the requests are in flight together. */
    private static Map<String, Long> flood(Served service, Request write, int room, String read) {
        double shedBefore = service.metric("charkoni_requests_shed_total");
        List<RawHttpConnection> wires = new ArrayList<>();
        try {
            for (int i = 0; i < 10 * room; i++) {
                wires.add(new RawHttpConnection(service.port));
                wires.get(i).send(RawHttpConnection.headOf(write));
            }
            await().atMost(PackagedServices.PATIENCE)
                    .until(() -> service.metric("charkoni_requests_shed_total") == shedBefore + 9 * room);
            assertThat(service.get(read).status()).isEqualTo(200);
            assertThat(service.get("/q/health/ready").status()).isEqualTo(200);
            wires.forEach(wire -> wire.send(write.body()));
            Map<String, Long> verdicts =
                    wires.stream().map(RawHttpConnection::receive).collect(groupingBy(Answer::verdict, counting()));
            assertThat(service.metric("charkoni_requests_in_flight{kind=\"write\"}"))
                    .isZero();
            return verdicts;
        } finally {
            wires.forEach(RawHttpConnection::close);
        }
    }

    private String organiserOf(String club) {
        return stack.tokens.sign(new Grant(
                UUID.randomUUID().toString(),
                Role.ORGANISER,
                Scope.ofClub(ClubId.fromString(club)),
                Instant.now().plus(Duration.ofHours(1))));
    }
}
