package org.charkoni.league;

import static org.charkoni.league.Api.each;
import static org.charkoni.league.Api.get;
import static org.charkoni.league.Api.newClub;
import static org.charkoni.league.Api.post;
import static org.charkoni.league.Api.put;
import static org.charkoni.league.Api.ranking;
import static org.charkoni.league.Api.texts;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.league.Api.Answer;

/** A tournament run over HTTP, whose entries a test knows by name. */
public final class Cup {
    public final String club;
    public final String id;
    public final String path;
    private final Map<String, String> entries = new LinkedHashMap<>();

    public Cup(String club, String id) {
        this.club = club;
        this.id = id;
        this.path = "/tournaments/" + id;
    }

    /** In a club of its own, with one person to an entry. */
    public static Cup of(String settings, String... names) {
        Cup cup = in(newClub(), settings);
        Stream.of(names).forEach(cup::enter);
        return cup;
    }

    public static Cup in(String club, String settings) {
        return new Cup(
                club,
                post("/clubs/" + club + "/tournaments", "{'name': 'Cup', " + settings + "}")
                        .created());
    }

    /** Pachisi on paper, in this format. */
    public static Cup onPaper(String format, String... names) {
        return of("'variant': 'pachisi', 'play': 'paper', 'format': {" + format + "}", names);
    }

    public String player(String name) {
        return post("/clubs/" + club + "/players", "{'name': '%s'}", name).created();
    }

    public String enter(String name) {
        entries.put(
                name,
                post(path + "/entries", "{'players': ['%s']}", player(name)).created());
        return entry(name);
    }

    public String entry(String name) {
        if (!entries.containsKey(name)) {
            learnNames();
        }
        return Objects.requireNonNull(entries.get(name), name);
    }

    public String entryPath(String name) {
        return path + "/entries/" + entry(name);
    }

    public List<String> namesAt(JsonNode table) {
        if (!entries.values().containsAll(texts(table.get("entries")))) {
            learnNames();
        }
        return texts(table.get("entries")).stream()
                .map(entry -> entries.keySet().stream()
                        .filter(name -> entries.get(name).equals(entry))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    public Answer askForRound(int number) {
        return post(path + "/rounds", "{'number': %d}", number);
    }

    public List<JsonNode> pair(int number) {
        return each(askForRound(number).is(201).get("tables"));
    }

    /** Each table is its entries' names, with spaces between. */
    public Answer pairByHand(int number, String... tables) {
        String json = Stream.of(tables)
                .map(table -> Stream.of(table.split(" "))
                        .map(this::entry)
                        .collect(Collectors.joining("', '", "{'entries': ['", "']}")))
                .collect(Collectors.joining(", "));
        return post(path + "/rounds", "{'number': %d, 'tables': [" + json + "]}", number);
    }

    public List<JsonNode> tablesByHand(int number, String... tables) {
        return each(pairByHand(number, tables).is(201).get("tables"));
    }

    public JsonNode tableByHand(int number, String names) {
        return tablesByHand(number, names).get(0);
    }

    /** The result reads like "A:1 B:2:5 C:forfeit": a name, then a place and perhaps a score, or a forfeit. */
    public Answer report(JsonNode table, String result, String reason) {
        String placings = Stream.of(result.split(" "))
                .map(placing -> placing.split(":"))
                .map(parts -> "{'entry': '" + entry(parts[0]) + "', "
                        + (parts[1].equals("forfeit") ? "'forfeit': true" : "'place': " + parts[1])
                        + (parts.length > 2 ? ", 'score': " + parts[2] : "") + "}")
                .collect(Collectors.joining(", "));
        return put(
                pathOf(table) + "/result",
                "{'entries': [" + placings + "]" + (reason == null ? "" : ", 'reason': '" + reason + "'") + "}");
    }

    public Answer report(JsonNode table, String result) {
        return report(table, result, null);
    }

    /** The names that come first in the alphabet take the best places. */
    public void playAlphabetically(List<JsonNode> tables) {
        for (JsonNode table : tables) {
            List<String> order = namesAt(table).stream().sorted().toList();
            report(
                            table,
                            order.stream()
                                    .map(name -> name + ":" + (order.indexOf(name) + 1))
                                    .collect(Collectors.joining(" ")))
                    .is(200);
        }
    }

    public static String pathOf(JsonNode table) {
        return "/tables/" + table.get("id").asText();
    }

    public static JsonNode latest(JsonNode table) {
        return get(pathOf(table)).is(200);
    }

    public JsonNode standings(String query) {
        return get(path + "/standings" + query).is(200);
    }

    /** Each row as "rank name points". */
    public List<String> table(String query) {
        return ranking(standings(query));
    }

    public List<String> table() {
        return table("");
    }

    public JsonNode row(String name) {
        return each(standings("").get("rows")).stream()
                .filter(row -> row.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private void learnNames() {
        each(get(path + "/entries").is(200).get("items"))
                .forEach(entry ->
                        entries.put(entry.get("name").asText(), entry.get("id").asText()));
    }
}
