package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.Api.asAdmin;
import static org.charkoni.league.Api.asAnybody;
import static org.charkoni.league.Api.column;
import static org.charkoni.league.Api.get;
import static org.charkoni.league.Api.post;
import static org.charkoni.league.Api.ranking;
import static org.charkoni.league.Api.revalidate;
import static org.charkoni.league.Api.send;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.charkoni.league.Api;
import org.charkoni.league.Cup;
import org.charkoni.league.EventStream;
import org.charkoni.league.Roster;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CircuitsTest {
    private Roster club;

    @BeforeEach
    void foundAClub() {
        club = new Roster();
    }

    @Test
    void theBestFinalPlacesCountAndAReopenedTournamentDoesNot() {
        Cup spring = finished("A", "B");
        String circuit = circuit("'points': [10, 6], 'best': 2", spring, finished("B", "A"), finished("A", "C"))
                .created();
        assertThat(table(circuit, "")).containsExactly("1 A 20", "2 B 16", "3 C 6");
        assertThat(column(get(standings(circuit)).is(200).at("/rows/0/results"), "counts"))
                .containsExactly("true", "false", "true");

        send(asAdmin(), "PATCH", "/circuits/" + circuit, "{'best': 0}").is(200);
        assertThat(table(circuit, "")).containsExactly("1 A 26", "2 B 16", "3 C 6");

        post(spring.path + "/reopening", "{'reason': 'A slip'}").is(200);
        assertThat(table(circuit, "")).containsExactly("1 A 16", "2 B 10", "3 C 6");
        assertThat(table(circuit, "?category=U12")).isEmpty();
        assertThat(column(get(club.path + "/circuits").is(200).get("items"), "id"))
                .containsExactly(circuit);
    }

    @Test
    void finishingATournamentReachesListenersAndAnEntryThatNeverPlayedGetsNothing() {
        Cup cup = played("A", "B");
        club.enter(cup, "Absent").created();
        String circuit = circuit("'points': [10, 6, 3]", cup).created();
        String etag = asAnybody().get(standings(circuit)).header("ETag");
        assertThat(revalidate(standings(circuit), etag)).isEqualTo(304);

        try (EventStream stream = new EventStream(standings(circuit) + "/stream")) {
            assertThat(stream.head()).contains("access-control-allow-origin: *");
            assertThat(stream.next().data().get("rows")).isEmpty();
            post(cup.path + "/finish", "{}").is(200);
            assertThat(column(stream.next().data().get("rows"), "points")).containsExactly("10", "6");
        }
    }

    @Test
    void rulesThatMakeNoSenseAreRefused() {
        Cup cup = played("A", "B");
        for (String rules :
                List.of("'points': []", "'points': [1, 2]", "'points': [1, -1]", "'points': [1], 'best': -1")) {
            circuit(rules).refused(422, "bad-circuit");
        }
        circuit("'points': [1]", cup, cup).refused(422, "bad-circuit");
        circuit("'points': [1]", Cup.onPaper("'type': 'manual'")).refused(422, "bad-circuit");
        get(standings(cup.id)).refused(404, "circuit-not-found");
    }

    private Cup played(String winner, String loser) {
        Cup cup = club.cup("'variant': 'pachisi', 'play': 'paper'", winner, loser);
        cup.report(cup.pair(1).get(0), winner + ":1 " + loser + ":2").is(200);
        return cup;
    }

    private Cup finished(String winner, String loser) {
        Cup cup = played(winner, loser);
        post(cup.path + "/finish", "{}").is(200);
        return cup;
    }

    private Api.Answer circuit(String rules, Cup... cups) {
        List<String> ids = Stream.of(cups).map(cup -> "'" + cup.id + "'").toList();
        return post(club.path + "/circuits", "{'name': 'Grand Prix', " + rules + ", 'tournaments': " + ids + "}");
    }

    private static String standings(String circuit) {
        return "/circuits/" + circuit + "/standings";
    }

    private static List<String> table(String circuit, String query) {
        return ranking(get(standings(circuit) + query).is(200));
    }
}
