package org.charkoni.league.standings;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.contracts.league.TieBreak.HEAD_TO_HEAD;
import static org.charkoni.contracts.league.TieBreak.HEAD_TO_HEAD_DIFFERENCE;
import static org.charkoni.contracts.league.TieBreak.SCORE_DIFFERENCE;
import static org.charkoni.contracts.league.TieBreak.SCORE_FOR;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.charkoni.contracts.league.TieBreak;
import org.charkoni.league.ReferenceData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Football seasons and chess tournaments, whose sources the reference data credits. */
class PublishedTablesTest {
    private static final Map<String, Function<Row, Object>> LEAGUE_COLUMNS = Map.of(
            "rank", Row::rank,
            "played", Row::played,
            "won", Row::won,
            "drawn", Row::drawn,
            "lost", Row::lost,
            "for", row -> Exact.text(row.scoreFor()),
            "against", row -> Exact.text(row.scoreAgainst()),
            "points", row -> Exact.text(row.points()));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "england-2009-10",
                "england-2011-12",
                "spain-2014-15",
                "spain-2018-19",
                "spain-2020-21",
                "spain-2022-23"
            })
    void aFootballSeasonEndsAsPublished(String season) {
        String folder = "leagues/" + season;
        PaperTournament sheet = PaperTournament.places(3, 0).draw(1).roundRobin();
        if (season.startsWith("spain")) {
            sheet.by(HEAD_TO_HEAD, HEAD_TO_HEAD_DIFFERENCE, SCORE_DIFFERENCE, SCORE_FOR);
        } else {
            sheet.by(SCORE_DIFFERENCE, SCORE_FOR);
        }
        play(sheet, folder, PublishedTablesTest::match);
        if (Files.exists(ReferenceData.path(folder + "/adjustments.csv"))) {
            ReferenceData.csv(folder + "/adjustments.csv")
                    .forEach(line -> sheet.adjust(name(line, "side"), line.getField("points")));
        }
        Standings standings = sheet.standings();
        LEAGUE_COLUMNS.forEach((column, cell) -> assertColumn(standings, folder, column, cell));
    }

    @ParameterizedTest
    @CsvSource({
        "fide-swiss16, buchholz_2026, BUCHHOLZ",
        "fide-swiss16, buchholz_cut1_2026, BUCHHOLZ_CUT_1",
        "fide-swiss16, sonneborn_berger_2026, SONNEBORN_BERGER",
        "fide-swiss16, progressive, PROGRESSIVE",
        "fide-swiss16, wins, WINS",
        "fide-rr6, sonneborn_berger, SONNEBORN_BERGER",
        "fide-rr6, direct_encounter, HEAD_TO_HEAD",
        "real-rr10, sonneborn_berger, SONNEBORN_BERGER",
        "real-rr10, wins, WINS",
        "real-rr10, direct_encounter, HEAD_TO_HEAD",
        "real-swiss110, buchholz, BUCHHOLZ",
        "real-swiss110, buchholz_cut1, BUCHHOLZ_CUT_1",
        "real-swiss110, sonneborn_berger, SONNEBORN_BERGER"
    })
    void aChessTieBreakIsAsPublished(String set, String column, TieBreak tieBreak) {
        Standings standings = chess(set).by(tieBreak).standings();
        assertColumn(standings, "tiebreaks/" + set, "points", row -> Exact.text(row.points()));
        assertColumn(
                standings,
                "tiebreaks/" + set,
                column,
                row -> Exact.text(row.tieBreaks().get(tieBreak)));
    }

    @ParameterizedTest
    @CsvSource({
        "fide-rr6, HEAD_TO_HEAD,",
        "real-rr10, HEAD_TO_HEAD, SONNEBORN_BERGER",
        "real-swiss110, BUCHHOLZ_CUT_1, BUCHHOLZ"
    })
    void chessRanksAreAsPublished(String set, TieBreak first, TieBreak second) {
        PaperTournament sheet =
                second == null ? chess(set).by(first) : chess(set).by(first, second);
        assertColumn(sheet.standings(), "tiebreaks/" + set, "rank", Row::rank);
    }

    @Test
    void gamesWonAreWinsAtTheBoard() {
        assertColumn(chess("fide-swiss16").standings(), "tiebreaks/fide-swiss16", "wins_played", Row::won);
    }

    private static void assertColumn(Standings standings, String folder, String column, Function<Row, Object> cell) {
        List<NamedCsvRecord> expected = ReferenceData.csv(folder + "/expected.csv");
        assertThat(standings.rows()).hasSameSizeAs(expected);
        assertThat(expected)
                .filteredOn(line -> !line.getField(column).isEmpty())
                .isNotEmpty()
                .allSatisfy(line -> assertThat(cell.apply(standings
                                .card(PaperTournament.id(name(line, "side")))
                                .row()))
                        .as(column)
                        .hasToString(line.getField(column)));
    }

    private static PaperTournament chess(String set) {
        PaperTournament sheet = PaperTournament.places(1, 0);
        play(sheet, "tiebreaks/" + set, PublishedTablesTest::game);
        return set.contains("rr") ? sheet.roundRobin() : sheet;
    }

    private static void play(PaperTournament sheet, String folder, Function<NamedCsvRecord, String> jotted) {
        ReferenceData.csv(folder + "/results.csv").stream()
                .collect(groupingBy(
                        line -> Integer.valueOf(line.getField("round")), TreeMap::new, mapping(jotted, joining(", "))))
                .values()
                .forEach(sheet::round);
    }

    private static String match(NamedCsvRecord line) {
        int home = Integer.parseInt(line.getField("score_a"));
        int away = Integer.parseInt(line.getField("score_b"));
        return "%s:%d:%d %s:%d:%d"
                .formatted(
                        name(line, "side_a"),
                        home < away ? 2 : 1,
                        home,
                        name(line, "side_b"),
                        away < home ? 2 : 1,
                        away);
    }

    private static String game(NamedCsvRecord line) {
        String kind = line.getField("kind");
        String result = line.getField("result");
        if (line.getField("side_b").isEmpty()) {
            return name(line, "side_a") + "=" + kind.replace("bye_", "") + "=" + result;
        }
        String loss = kind.equals("forfeit") ? ":F" : ":2";
        return name(line, "side_a") + (result.startsWith("0-") ? loss : ":1") + " " + name(line, "side_b")
                + (result.endsWith("-0") ? loss : ":1");
    }

    private static String name(NamedCsvRecord line, String column) {
        return line.getField(column).replace(' ', '_');
    }
}
