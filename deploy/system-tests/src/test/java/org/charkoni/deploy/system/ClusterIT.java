package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.TopicPartitionInfo;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.keys.Keys;
import org.charkoni.contracts.keys.Tokens;
import org.charkoni.contracts.log.Topic;
import org.charkoni.deploy.system.Replicas.Answer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** More than one machine. With {@code -Pfaults}, the dead come back and others are killed, again and again. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterIT {

    private static final int RACES = 10;

    private Cluster cluster;
    private PlayingClients clients;
    private ConsistencyCheck consistency;

    @BeforeAll
    void start(@TempDir Path directory) throws Exception {
        cluster = new Cluster(directory);
        Keys keys = Keys.createIfMissing(cluster.keys);
        cluster.start();
        Grant admin = Grant.admin(Instant.now().plus(Duration.ofDays(1)));
        String token = new Tokens(keys).sign(admin);
        clients = new PlayingClients(
                new Replicas(token, cluster.leaguePorts), new Replicas(token, cluster.gamePorts), admin.id());
        consistency = new ConsistencyCheck(clients, cluster.kafka(), keys);
    }

    @AfterAll
    void stop() throws InterruptedException {
        try {
            if (clients != null) {
                clients.close();
            }
        } finally {
            cluster.close();
        }
    }

    @Test
    @Order(1)
    void theServicesPlayOverTlsAndSaslByConfigurationAlone() throws Exception {
        consistency.check();

        assertThat(partitionsOfGames())
                .hasSize(3)
                .allSatisfy(partition -> assertThat(partition.replicas()).hasSize(3));
    }

    @Test
    @Order(2)
    void racingWritesOnDifferentInstancesHaveOneWinner() throws Exception {
        for (String dice : List.of("table", "server")) {
            String path = "games/" + clients.newGame(dice);
            JsonNode game = clients.games.get(path);
            for (int race = 0; race < RACES; race++) {
                game = winnerOf(clients.games, path + "/actions", PlayingClients.nextAction(game, dice));
            }
            assertThat(game.path("version").asInt()).isEqualTo(1 + RACES);
        }
        String club = "clubs/" + clients.create(clients.league, "clubs", Map.of("name", "Racing club"));
        winnerOf(
                clients.league, "tournaments/" + clients.newTournament(club, "table") + "/rounds", Map.of("number", 1));

        consistency.check();
    }

    @Test
    @Order(3)
    void nothingAnsweredIsLostWithTheLeadingBrokerAndOneOfEachService() throws Exception {
        long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(Long.getLong("charkoni.faults.minutes", 0));
        for (int victim = 0; ; victim = 1 - victim) {
            await().atMost(CommandRun.TIMEOUT)
                    .until(() -> partitionsOfGames().stream()
                            .allMatch(partition -> partition.isr().size() == 3));
            int leader = partitionsOfGames().get(0).leader().id();

            cluster.kill(leader, victim);

            clients.awaitAnotherMatch();
            consistency.check();
            consistency.audit(clients.league.address(1 - victim));
            if (System.nanoTime() - end >= 0) {
                return;
            }
            cluster.startBroker(leader);
            cluster.startServices(victim);
            cluster.awaitReady();
        }
    }

    private JsonNode winnerOf(Replicas service, String path, Object body) throws Exception {
        ExecutorService racers = Executors.newFixedThreadPool(2);
        try {
            CyclicBarrier line = new CyclicBarrier(2);
            List<Callable<Answer>> both = Stream.of(0, 1)
                    .<Callable<Answer>>map(instance -> () -> {
                        line.await();
                        return clients.write(service, instance, path, body);
                    })
                    .toList();
            List<Answer> answers = new ArrayList<>();
            for (Future<Answer> answer : racers.invokeAll(both)) {
                answers.add(answer.get());
            }
            answers.sort(Comparator.comparing(Answer::status));
            assertThat(answers.get(0).status()).as("%s", answers).isBetween(200, 201);
            assertThat(answers.get(1).status()).as("%s", answers).isEqualTo(409);
            return answers.get(0).body();
        } finally {
            racers.shutdownNow();
        }
    }

    private List<TopicPartitionInfo> partitionsOfGames() throws Exception {
        try (Admin admin = Admin.create(cluster.kafka().client())) {
            String topic = Topic.GAMES.kafkaName();
            return admin.describeTopics(List.of(topic))
                    .allTopicNames()
                    .get()
                    .get(topic)
                    .partitions();
        }
    }
}
