package org.charkoni.deploy.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.charkoni.deploy.client.RoundsClient;
import org.charkoni.deploy.client.ServiceClient;
import org.charkoni.deploy.installation.Failure;
import org.charkoni.deploy.installation.RunningInstallation;

/** Eight pairs play a Pachisi round robin. Each demo founds a club of its own, and touches nothing else. */
public final class Demo {
    private static final List<List<String>> PAIRS = List.of(
            List.of("Bulbul", "Barbet"),
            List.of("Crane", "Cuckoo"),
            List.of("Drongo", "Dove"),
            List.of("Egret", "Eagle"),
            List.of("Hornbill", "Hoopoe"),
            List.of("Kingfisher", "Kite"),
            List.of("Peacock", "Parakeet"),
            List.of("Sunbird", "Stork"));
    private static final int ROUNDS = PAIRS.size() - 1;

    private final ServiceClient league;
    private final ServiceClient games;
    private final PrintWriter out;

    public Demo(RunningInstallation installation, String token, PrintWriter out) {
        this.league = new ServiceClient(installation.league(), token);
        this.games = new ServiceClient(installation.games(), token);
        this.out = out;
    }

    public void play() throws InterruptedException {
        String club = league.create("clubs", Map.of("name", "Demo club"));
        String tournament = enterPairs("clubs/" + club);
        out.printf("%nEight pairs of birds play a Pachisi round robin. Every throw and move goes through the API.%n");
        String standings = tournament + "/standings";
        RoundsClient rounds = new RoundsClient(league, tournament);
        List<JsonNode> last;
        ExecutorService tables = Executors.newCachedThreadPool();
        try {
            for (int round = 1; round < ROUNDS; round++) {
                playRound(round, rounds.pair(round), tables);
                rounds.awaitResults(round);
            }
            last = rounds.pair(ROUNDS);
            playRound(ROUNDS, last.subList(0, last.size() - 1), tables);
        } finally {
            tables.shutdownNow();
        }
        String disputed = new Protest(league, games, out).play(club, standings, last.get(last.size() - 1), ROUNDS);
        out.println();
        standingsTable(league.get(standings)).forEach(out::println);
        out.printf("%nStandings: %s%n", league.url(standings));
        out.printf("The disputed game, for `charkoni verify`: %s%n", games.url(disputed + "/export"));
    }

    /** Returns the tournament's path. */
    private String enterPairs(String club) throws InterruptedException {
        Map<String, Object> rules = Map.of(
                "name", "Demo Cup", "variant", "pachisi", "play", "table", "format", Map.of("type", "round-robin"));
        String tournament = "tournaments/" + league.create(club + "/tournaments", rules);
        for (List<String> pair : PAIRS) {
            List<String> players = new ArrayList<>();
            for (String bird : pair) {
                players.add(league.create(club + "/players", Map.of("name", bird)));
            }
            league.create(tournament + "/entries", Map.of("players", players));
        }
        return tournament;
    }

    private void playRound(int number, List<JsonNode> round, ExecutorService tables) throws InterruptedException {
        out.printf("Round %d of %d ", number, ROUNDS);
        CompletionService<JsonNode> finished = new ExecutorCompletionService<>(tables);
        List<?> playing = round.stream()
                .map(table -> table.path("gameId").asText())
                .map(game -> finished.submit(() -> new DemoScorer(games, new SplittableRandom()).play(game)))
                .toList();
        long actions = 0;
        try {
            for (int i = 0; i < playing.size(); i++) {
                // A game's first record opens it, and each later one is a throw or a move.
                actions += finished.take().get().path("version").asLong() - 1;
                out.printf(".");
            }
        } catch (ExecutionException e) {
            out.println();
            throw e.getCause() instanceof Failure failure ? failure : new IllegalStateException(e);
        }
        out.printf(" %d games, %d throws and moves%n", playing.size(), actions);
    }

    private static List<String> standingsTable(JsonNode standings) {
        JsonNode rows = standings.path("rows");
        int width = rows.valueStream()
                .mapToInt(row -> row.path("name").asText().length())
                .reduce("Pair".length(), Math::max);
        String layout = "%4s  %-" + width + "s  %6s  %3s  %4s  %6s  %s";
        List<String> lines = new ArrayList<>();
        lines.add(standings.path("name").asText());
        lines.add(layout.formatted("Rank", "Pair", "Played", "Won", "Lost", "Points", "Ahead on"));
        for (JsonNode row : rows) {
            Object[] cells = List.of("rank", "name", "played", "won", "lost", "points", "decidedBy").stream()
                    .map(field -> row.path(field).asText(""))
                    .toArray();
            lines.add(layout.formatted(cells).stripTrailing());
        }
        return lines;
    }
}
