package org.charkoni.deploy.bench.rig;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.deploy.demo.ServiceClient;
import org.charkoni.deploy.installation.Service;

/** Founds a club and runs its tournaments, through the API. */
public final class Organiser {
    private final ServiceClient league;
    private final String club;
    private final List<String> players = new ArrayList<>();

    public Organiser(Rig rig) throws InterruptedException {
        league = rig.client(Service.LEAGUE);
        club = "clubs/" + create("clubs", Map.of("name", "Benchmark club"));
    }

    public ServiceClient league() {
        return league;
    }

    /** The club's path. */
    public String club() {
        return club;
    }

    /**
     * Returns the path of a new Swiss with two entries to a table, each a pair if the variant needs partners.
     *
     * @param play {@code table} or {@code paper}
     */
    public String swiss(String variant, String play, int entries, int rounds) throws InterruptedException {
        String tournament = "tournaments/"
                + create(
                        club + "/tournaments",
                        Map.of(
                                "name",
                                "Benchmark",
                                "variant",
                                variant,
                                "play",
                                play,
                                "entriesPerTable",
                                2,
                                "format",
                                Map.of("type", "swiss", "rounds", rounds)));
        int each = Catalogue.standard().variant(variant).seats().contains(2) ? 1 : 2;
        while (players.size() < entries * each) {
            players.add(create(club + "/players", Map.of("name", "Player " + (players.size() + 1))));
        }
        for (int entry = 0; entry < entries; entry++) {
            create(tournament + "/entries", Map.of("players", players.subList(entry * each, (entry + 1) * each)));
        }
        return tournament;
    }

    /** Returns the round's tables. */
    public List<JsonNode> pair(String tournament, int round) throws InterruptedException {
        return league.post(tournament + "/rounds", Map.of("number", round))
                .path("tables")
                .valueStream()
                .toList();
    }

    /** Waits until the standings count so many games for every entry. */
    public void awaitResults(String tournament, int games) throws InterruptedException {
        league.await(
                tournament + "/standings",
                standings -> standings
                        .path("rows")
                        .valueStream()
                        .allMatch(row -> row.path("played").asInt() == games));
    }

    private String create(String path, Map<String, ?> body) throws InterruptedException {
        return league.post(path, body).path("id").asText();
    }
}
