package org.charkoni.deploy.bench;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.access.Scope;
import org.charkoni.contracts.json.Json;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Figure.Trial;
import org.charkoni.deploy.bench.harness.BenchInstallation;
import org.charkoni.deploy.bench.harness.KeepAliveConnection;
import org.charkoni.deploy.bench.harness.Organiser;
import org.charkoni.deploy.bench.harness.PaperSwiss;
import org.charkoni.deploy.installation.Failure;

/** A page of tournaments, and a page of one player's results, in a club of 3,000 tournaments against one of 300. */
final class ListGrowth {
    private static final int USUAL_TOURNAMENTS = 300;
    private static final int PAGE = 50;
    private static final String SETUP = """
            {"name": "Club night %d", "variant": "chauka-bara", "play": "paper"}""";

    /** One import makes the entries, the round and the result. */
    private static final String RESULTS = "round,name,opponent,score,opponent score\n1,Bird 1,Bird 2,%s\n";

    /** @param latest its last tournament, whose only table is open */
    private record Club(String tournaments, String results, PaperSwiss latest) {}

    private final BenchInstallation installation;
    private final Effort effort;

    private ListGrowth(BenchInstallation installation, Effort effort) {
        this.installation = installation;
        this.effort = effort;
    }

    static List<Figure> figures(Bench bench) throws IOException, InterruptedException {
        Effort effort = bench.effort();
        ListGrowth growth = new ListGrowth(bench.fresh(), effort);
        int many = effort.tenTimes(USUAL_TOURNAMENTS);
        int usual = Math.max(PAGE, effort.of(USUAL_TOURNAMENTS));
        bench.say("Importing %,d tournaments into one club, and %,d into another.".formatted(many, usual));
        Club large = growth.clubOf(many);
        Club small = growth.clubOf(usual);
        return List.of(
                growth.compare("growth-lists-tournaments", large, small, Club::tournaments),
                growth.compare("growth-lists-results", large, small, Club::results));
    }

    private Club clubOf(int tournaments) throws IOException, InterruptedException {
        Organiser organiser = new Organiser(installation);
        String player = organiser.league().create(organiser.club() + "/players", Map.of("name", "Bird 1"));
        String list = "/api/v1/" + organiser.club() + "/tournaments";
        try (KeepAliveConnection connection =
                new KeepAliveConnection(installation.running().league())) {
            for (int number = 1; number <= tournaments; number++) {
                // Writes are limited for each token.
                String token = installation.token(Role.ADMIN, Scope.INSTALLATION);
                connection.call(KeepAliveConnection.post(list, token, SETUP.formatted(number)));
                String id = Json.MAPPER.readTree(connection.body()).path("id").asText();
                connection.call(KeepAliveConnection.post(
                        "/api/v1/tournaments/" + id + "/results/import",
                        token,
                        RESULTS.formatted(number % 2 == 0 ? "4,2" : "1,4")));
            }
        }
        PaperSwiss latest = new PaperSwiss(installation, organiser, 2, 1);
        latest.pair();
        return new Club(
                fullPage(organiser, organiser.club() + "/tournaments"),
                fullPage(organiser, "players/" + player + "/results"),
                latest);
    }

    private static String fullPage(Organiser organiser, String list) throws InterruptedException {
        String page = list + "?limit=" + PAGE;
        if (organiser.league().get(page).path("items").size() != PAGE) {
            throw new Failure("%s does not have %d items.".formatted(page, PAGE));
        }
        return "/api/v1/" + page;
    }

    /** The first rounds only warm up. */
    private Figure compare(String name, Club large, Club usual, Function<Club, String> page)
            throws IOException, InterruptedException {
        Trial ofLarge = reading(page.apply(large), large);
        Trial ofUsual = reading(page.apply(usual), usual);
        Figure.interleaved(name, "ms", LeagueGrowth.CONSTANT, effort.rounds(5), ofLarge, ofUsual);
        return Figure.interleaved(name, "ms", LeagueGrowth.CONSTANT, effort.rounds(7), ofLarge, ofUsual);
    }

    /** A result comes before each read, so that no cached answer is timed. */
    private Trial reading(String page, Club club) {
        return () -> LeagueGrowth.median(installation, effort, club.latest, (connection, swiss) -> {
            connection.call(swiss.result());
            double millis = connection.millis(KeepAliveConnection.get(page));
            connection.call(swiss.withdrawal());
            return millis;
        });
    }
}
