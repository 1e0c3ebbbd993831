package org.charkoni.deploy.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.league.ClubEvent;
import org.charkoni.contracts.league.ClubEvent.ClubFounded;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Topic;
import org.charkoni.deploy.limits.PackagedServices.Served;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What each service answers, shows and logs when a server is away or the log is damaged. */
class OutagesIT {
    private static final int QUEUED = 40;

    private PackagedServices services;
    private ExistingResources existing;

    @BeforeEach
    void start() throws IOException {
        services = PackagedServices.shared();
        existing = ExistingResources.ofLeague(services, new Random(1));
    }

    @Test
    void withKafkaDownReadsGoOnAndAQueueOfWritesIsRefusedTogether() {
        String game = "/api/v1/games/"
                + ExistingResources.ofGames(services, new Random(1))
                        .called("games")
                        .get(0);
        services.stopKafka();
        try {
            // Each would exceed the connection's timeout if it waited out its own time behind the others.
            assertThat(atOnce(addPlayer())).containsOnly("503 unavailable");
            await().atMost(PackagedServices.TIMEOUT)
                    .until(() -> services.league.metric("charkoni_log_kafka_answers") == 0);

            assertThat(services.games.get(game).status()).isEqualTo(200);
            assertThat(services.games.get(game + "/export").status()).isEqualTo(200);
            assertThat(services.league.get(tournament() + "/standings").status())
                    .isEqualTo(200);
            assertThat(services.league.get(tournament() + "/rounds/1").status()).isEqualTo(200);
            assertThat(services.league.get("/q/health/ready").status()).isEqualTo(200);
        } finally {
            services.startKafka();
            awaitWrites();
        }
    }

    @Test
    void aLeagueThatStartsBeforeItsDatabaseWaitsForIt() throws IOException {
        services.league.stop();
        services.stopPostgres();
        try {
            int logged = services.league.log().length();
            services.league.start();
            await().atMost(PackagedServices.TIMEOUT)
                    .until(() -> services.league.log().indexOf("Retrying", logged) >= 0);
        } finally {
            services.startPostgres();
        }

        services.league.awaitReady();
        awaitWrites();
    }

    @Test
    void withPostgresDownTheLeagueAnswers503AndThenResumes() {
        services.stopPostgres();
        try {
            assertThat(atOnce(addPlayer())).containsOnly("503 unavailable");
            assertThat(atOnce(Request.get("/api/v1/clubs").by(services.admin))).containsOnly("503 unavailable");
            assertThat(atOnce(Request.get("/api/v1/tournaments/" + UUID.randomUUID())))
                    .containsOnly("503 unavailable");
            assertThat(ExistingResources.ofGames(services, new Random(1)).version())
                    .isOne();
        } finally {
            services.startPostgres();
            awaitWrites();
        }
        assertThat(atOnce(Request.get("/api/v1/clubs").by(services.admin))).containsOnly("200");
    }

    @Test
    void damageIsShownAndCountedAndOutlivesAQuietRestart() throws IOException {
        UUID gapped = UUID.randomUUID();
        UUID misfit = UUID.randomUUID();
        double misfitsBefore = services.league.metric("charkoni_log_misfits_total");
        append(gapped, 3, new ClubFounded("Late"));
        append(
                misfit,
                1,
                new ClubEvent.PlayerMerged(new PlayerId(gapped), new PlayerId(misfit)),
                new ClubFounded("Second"));
        await().atMost(PackagedServices.TIMEOUT)
                .until(() -> health(services.games).contains(gapped.toString()));
        assertThat(services.league.get("/api/v1/clubs/" + misfit).status()).isEqualTo(404);
        assertThat(services.league.metric("charkoni_log_misfits_total")).isEqualTo(misfitsBefore + 1);
        // An alarm is stored when the current poll ends, which these writes bring about.
        awaitWrites();
        awaitWrites();

        StringBuilder logs = new StringBuilder(services.logsOfFirstStart);
        List<Served> both = List.of(services.league, services.games);
        List<Integer> logged =
                List.of(services.league.log().length(), services.games.log().length());
        for (Served service : both) {
            service.stop();
            service.start();
        }
        for (Served service : both) {
            service.awaitReady();
            assertThat(health(service)).contains(gapped + " goes from version 0 to 3");
            assertThat(service.metric("charkoni_log_gaps_total")).isOne();
            logs.append(service.log().substring(logged.get(both.indexOf(service))));
        }

        assertThat(health(services.league)).contains("record 1 of stream " + misfit);
        assertThat(logs.toString()).contains("started in").doesNotContain("WARN", "ERROR", "\tat ");
    }

    @Test
    void appendsAreTimedAndNoTokenOrSeedIsLogged() throws IOException {
        String body = "{'variant':'panchi','seats':['south','north'],'dice':'server'}";
        String game = "games/"
                + services.games.send(services.write("POST", "games", body)).id();
        JsonNode ended = services.games
                .send(services.write(
                        "POST", game + "/rulings", "{'type':'adjudicate','expectedVersion':1,'reason':'Late'}"))
                .success();
        String seed = ended.findPath("seed").asText();

        assertThat(seed).hasSize(64);
        for (Served service : List.of(services.league, services.games)) {
            assertThat(service.metric("charkoni_log_append_seconds_count")).isPositive();
            assertThat(service.log()).doesNotContain(seed, services.admin.substring(0, 20));
        }
    }

    private List<String> atOnce(Request request) {
        List<RawHttpConnection> connections = Stream.generate(() -> new RawHttpConnection(services.league.port))
                .limit(QUEUED)
                .toList();
        try {
            connections.forEach(connection -> connection.send(RawHttpConnection.headOf(request) + request.body()));
            return connections.stream()
                    .map(connection -> connection.receive().verdict())
                    .toList();
        } finally {
            connections.forEach(RawHttpConnection::close);
        }
    }

    private void awaitWrites() {
        Request game = services.write("POST", "games", "{'variant':'panchi','seats':['south','north'],'dice':'table'}");
        await().atMost(PackagedServices.TIMEOUT)
                .until(() -> services.league.send(addPlayer()).succeeded()
                        && services.games.send(game).succeeded());
    }

    private void append(UUID stream, long version, LeagueEvent... events) {
        byte[] value = new Codec<>(LeagueEvent.class)
                .encode(new Envelope<>(
                        Envelope.SCHEMA,
                        stream,
                        version,
                        Hash.NONE,
                        CommandId.random(),
                        Instant.now(),
                        Actor.SERVICE,
                        List.of(events)));
        try (Producer<String, byte[]> producer = services.kafka().producer()) {
            assertThat(producer.send(new ProducerRecord<>(Topic.LEAGUE.kafkaName(), stream.toString(), value)))
                    .succeedsWithin(PackagedServices.TIMEOUT);
        }
    }

    private Request addPlayer() {
        return services.write("POST", "clubs/" + existing.called("club").get(0) + "/players", "{'name':'Asha'}");
    }

    private String tournament() {
        return "/api/v1/tournaments/" + existing.called("tournament").get(0);
    }

    private static String health(Served service) {
        return service.get("/q/health/ready").body();
    }
}
