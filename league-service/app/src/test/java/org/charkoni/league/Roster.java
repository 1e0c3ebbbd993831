package org.charkoni.league;

import static org.charkoni.league.Api.asAdmin;
import static org.charkoni.league.Api.each;
import static org.charkoni.league.Api.get;
import static org.charkoni.league.Api.newClub;
import static org.charkoni.league.Api.post;
import static org.charkoni.league.Api.send;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.league.Api.Answer;

/** A club whose players a test knows by name, from one tournament to the next. */
public final class Roster {
    public static final String PACHISI = "'variant': 'pachisi', 'play': 'paper', 'format': {'type': 'manual'}";

    public final String club = newClub();
    public final String path = "/clubs/" + club;
    private final Map<String, String> players = new HashMap<>();

    /** Adds the player if they are new. */
    public String id(String name) {
        return players.computeIfAbsent(
                name, key -> post(path + "/players", "{'name': '%s'}", name).created());
    }

    public String pathOf(String name) {
        return "/players/" + id(name);
    }

    public Cup cup(String settings, String... names) {
        Cup cup = Cup.in(club, settings);
        Stream.of(names).forEach(name -> enter(cup, name).created());
        return cup;
    }

    public Answer enter(Cup cup, String name) {
        return post(cup.path + "/entries", "{'players': ['%s']}", id(name));
    }

    /** A tournament of one game of Pachisi. */
    public Cup beat(String winner, String loser) {
        Cup cup = cup(PACHISI, winner, loser);
        cup.report(cup.tableByHand(1, winner + " " + loser), winner + ":1 " + loser + ":2")
                .is(200);
        return cup;
    }

    public Answer change(String name, String body) {
        return send(asAdmin(), "PATCH", pathOf(name), body);
    }

    public Answer merge(String duplicate, String into) {
        return post(pathOf(duplicate) + "/merger", "{'into': '%s'}", id(into));
    }

    public Answer erase(String name) {
        return post(pathOf(name) + "/erasure", "{}");
    }

    public JsonNode ratings(String family) {
        return get(path + "/ratings/" + family).is(200).get("rows");
    }

    /** Each item as these fields, with spaces between. */
    public static List<String> lines(JsonNode items, String... fields) {
        return each(items).stream().map(item -> line(item, fields)).toList();
    }

    public static String line(JsonNode item, String... fields) {
        return Stream.of(fields).map(field -> item.at("/" + field).asText()).collect(Collectors.joining(" "));
    }
}
