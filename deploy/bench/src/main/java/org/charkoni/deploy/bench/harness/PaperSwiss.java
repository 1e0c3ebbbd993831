package org.charkoni.deploy.bench.harness;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.access.Scope;
import org.charkoni.deploy.client.RoundsClient;
import org.charkoni.deploy.installation.Failure;

/** A Swiss on paper, with tie-breaks. The service pairs each round, and its results come in as one file. */
public final class PaperSwiss {
    private static final List<String> TIE_BREAKS = List.of("head-to-head", "buchholz", "sonneborn-berger", "wins");

    private final BenchInstallation installation;
    private final Organiser organiser;
    private final String token;
    private final String tournament;
    private final Map<String, String> names = new HashMap<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private List<JsonNode> tables = List.of();
    private int round;
    private int table;

    /** Plays all of its rounds but the last, which is left to be paired. */
    public PaperSwiss(BenchInstallation installation, Organiser organiser, int entries, int rounds)
            throws IOException, InterruptedException {
        this.installation = installation;
        this.organiser = organiser;
        token = installation.token(Role.ADMIN, Scope.INSTALLATION);
        Map<String, Object> setup = Map.of(
                "name",
                "Benchmark",
                "variant",
                "chauka-bara",
                "play",
                "paper",
                "entriesPerTable",
                2,
                "format",
                Map.of("type", "swiss", "rounds", rounds),
                "tieBreaks",
                TIE_BREAKS);
        tournament = "tournaments/" + organiser.league().create(organiser.club() + "/tournaments", setup);
        enter(entries);
        while (round < rounds - 1) {
            pair();
            importResults();
        }
    }

    public String standings() {
        return path("/standings");
    }

    /** Of its club. */
    public String ratings() {
        return "/api/v1/" + organiser.club() + "/ratings/square";
    }

    public void pair() throws InterruptedException {
        tables = new RoundsClient(organiser.league(), tournament).pair(++round);
    }

    /** Gives every table of the latest round a result. */
    public void importResults() throws IOException {
        StringBuilder file = new StringBuilder("round,name,opponent,score,opponent score\n");
        for (JsonNode each : tables) {
            file.append("%d,%s,%s,%s\n"
                    .formatted(
                            round,
                            names.get(entry(each, 0)),
                            names.get(entry(each, 1)),
                            random.nextBoolean() ? "4,2" : "1,4"));
        }
        upload("/results/import", file.toString());
    }

    /** The request that publishes the next round. It can be sent again after {@link #unpairing}. */
    public byte[] pairing() {
        return KeepAliveConnection.post(path("/rounds"), token, "{\"number\": %d}".formatted(round + 1));
    }

    public byte[] unpairing() {
        return KeepAliveConnection.write("DELETE", path("/rounds/" + (round + 1)), token, "");
    }

    /** The request that gives the next table of the open round a result, until {@link #withdrawal}. */
    public byte[] result() {
        table = (table + 1) % tables.size();
        String places = "{\"entries\": [{\"entry\": \"%s\", \"place\": 1}, {\"entry\": \"%s\", \"place\": 2}]}"
                .formatted(entry(tables.get(table), 0), entry(tables.get(table), 1));
        return KeepAliveConnection.write("PUT", resultPath(), token, places);
    }

    public byte[] withdrawal() {
        return KeepAliveConnection.post(resultPath() + "/withdrawal", token, "{\"reason\": \"To be entered again\"}");
    }

    private void enter(int entries) throws IOException, InterruptedException {
        upload(
                "/entries/import",
                IntStream.rangeClosed(1, entries)
                        .mapToObj(number -> "Bird " + number)
                        .collect(Collectors.joining("\n", "name\n", "\n")));
        for (JsonNode row : organiser.league().get(tournament + "/standings").path("rows")) {
            names.put(row.path("entry").asText(), row.path("name").asText());
        }
        if (names.size() != entries) {
            throw new Failure("The import made %d entries of %d.".formatted(names.size(), entries));
        }
    }

    private void upload(String suffix, String file) throws IOException {
        try (KeepAliveConnection connection =
                new KeepAliveConnection(installation.running().league())) {
            connection.call(KeepAliveConnection.post(path(suffix), token, file));
        }
    }

    private String path(String suffix) {
        return "/api/v1/" + tournament + suffix;
    }

    private String resultPath() {
        return "/api/v1/tables/" + tables.get(table).path("id").asText() + "/result";
    }

    private static String entry(JsonNode table, int seat) {
        return table.path("entries").path(seat).asText();
    }
}
