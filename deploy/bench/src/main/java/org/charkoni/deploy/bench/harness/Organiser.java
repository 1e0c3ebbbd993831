package org.charkoni.deploy.bench.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.deploy.client.RoundsClient;
import org.charkoni.deploy.client.ServiceClient;
import org.charkoni.deploy.installation.Service;

/** Founds a club and sets up its tournaments, through the API. */
public final class Organiser {
    private final ServiceClient league;
    private final String club;
    private final List<String> players = new ArrayList<>();

    public Organiser(BenchInstallation installation) throws InterruptedException {
        league = installation.client(Service.LEAGUE);
        club = "clubs/" + league.create("clubs", Map.of("name", "Benchmark club"));
    }

    public ServiceClient league() {
        return league;
    }

    /** The club's path. */
    public String club() {
        return club;
    }

    /** Returns the rounds of a new Swiss at the table, with two entries to each, which are pairs if the variant needs partners. */
    public RoundsClient swiss(String variant, int entries, int rounds) throws InterruptedException {
        String tournament = "tournaments/"
                + league.create(
                        club + "/tournaments",
                        Map.of(
                                "name",
                                "Benchmark",
                                "variant",
                                variant,
                                "play",
                                "table",
                                "entriesPerTable",
                                2,
                                "format",
                                Map.of("type", "swiss", "rounds", rounds)));
        int each = Catalogue.standard().variant(variant).seats().contains(2) ? 1 : 2;
        while (players.size() < entries * each) {
            players.add(league.create(club + "/players", Map.of("name", "Player " + (players.size() + 1))));
        }
        for (int entry = 0; entry < entries; entry++) {
            league.create(
                    tournament + "/entries", Map.of("players", players.subList(entry * each, (entry + 1) * each)));
        }
        return new RoundsClient(league, tournament);
    }
}
