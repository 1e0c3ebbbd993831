package org.charkoni.deploy.bench.harness;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.access.Scope;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.json.Json;
import org.charkoni.deploy.client.RoundsClient;
import org.charkoni.deploy.installation.Failure;
import org.charkoni.deploy.installation.Service;

/** Ends the games of Swiss tournaments of 64 pairs, one at a time, and polls the standings for each result. */
public final class Endgames {
    private static final int ENTRIES = 64;
    private static final int ROUNDS = 7;
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** Short beside the figure, yet it leaves the processors to the services. */
    private static final Duration POLLS_APART = Duration.ofNanos(400_000);

    private static final String NEARLY_HOME = """
            {"type": "set-position", "position": {"pieces": {"south": [82, 84, 84, 84], "north": [84, 84, 84, 84]}},
             "first": "south", "reason": "Adjourned", "expectedVersion": 1}""";
    private static final String LAST_THROW = """
            {"type": "throw", "mouthsUp": 2, "expectedVersion": 2}""";
    private static final String LAST_MOVE = """
            {"type": "move", "using": [2], "parts": [{"from": 82, "to": 84}], "expectedVersion": 3}""";

    private final BenchInstallation installation;
    private final Organiser organiser;
    private final Queue<GameId> unplayed = new ArrayDeque<>();
    private RoundsClient swiss;
    private int round;
    private int ended;

    public Endgames(BenchInstallation installation) throws InterruptedException {
        this.installation = installation;
        organiser = new Organiser(installation);
        swiss = newSwiss();
    }

    /** For each game that it ends in this time: from the answer to the last move, to the first standings that count it. */
    public List<Double> millisToStandings(Duration time) throws IOException, InterruptedException {
        List<Double> millis = new ArrayList<>();
        long began = System.nanoTime();
        try (KeepAliveConnection games =
                        new KeepAliveConnection(installation.running().address(Service.GAME));
                KeepAliveConnection league =
                        new KeepAliveConnection(installation.running().address(Service.LEAGUE))) {
            do {
                if (unplayed.isEmpty()) {
                    pairNextRound();
                }
                millis.add(end(unplayed.remove(), games, league));
            } while (System.nanoTime() - began < time.toNanos());
        }
        return millis;
    }

    private RoundsClient newSwiss() throws InterruptedException {
        return organiser.swiss("pachisi", ENTRIES, ROUNDS);
    }

    private void pairNextRound() throws InterruptedException {
        if (round == ROUNDS) {
            swiss = newSwiss();
            round = 0;
            ended = 0;
        }
        for (JsonNode table : swiss.pair(++round)) {
            unplayed.add(GameId.fromString(table.path("gameId").asText()));
        }
        for (GameId game : unplayed) {
            installation.client(Service.GAME).await("games/" + game);
        }
    }

    private double end(GameId game, KeepAliveConnection games, KeepAliveConnection league) throws IOException {
        String path = "/api/v1/games/" + game;
        String token = installation.token(Role.SCORER, new Scope(null, null, game, null));
        String standings = "/api/v1/" + swiss.tournament() + "/standings";
        games.call(KeepAliveConnection.post(path + "/rulings", token, NEARLY_HOME));
        games.call(KeepAliveConnection.post(path + "/actions", token, LAST_THROW));
        league.call(KeepAliveConnection.get(standings));
        games.call(KeepAliveConnection.post(path + "/actions", token, LAST_MOVE));
        long answered = System.nanoTime();
        ended++;
        while (System.nanoTime() - answered < TIMEOUT.toNanos()) {
            LockSupport.parkNanos(POLLS_APART.toNanos());
            boolean changed = league.poll(standings);
            long shown = System.nanoTime();
            if (changed && gamesIn(league.body()) == ended) {
                return (shown - answered) / 1e6;
            }
        }
        throw new Failure("The standings never showed the end of game " + game + ".");
    }

    private static int gamesIn(String standings) throws IOException {
        return Json.MAPPER
                .readTree(standings)
                .path("rows")
                .valueStream()
                .mapToInt(row -> row.path("won").asInt())
                .sum();
    }
}
