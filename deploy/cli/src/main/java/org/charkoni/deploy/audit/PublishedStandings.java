package org.charkoni.deploy.audit;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.deploy.installation.Failure;
import org.charkoni.league.standings.Exact;
import org.charkoni.league.standings.Row;
import org.charkoni.league.tournament.StandingsInput;
import org.charkoni.league.tournament.Tournament;

/** Works out a tournament's standings from the log, and compares them with what the service serves. */
final class PublishedStandings {

    /** For a command that was under way as the audit began, and for clocks that differ. */
    private static final Duration SLACK = Duration.ofMinutes(1);

    private static final int TRIES = 10;
    private static final long PAUSE_MILLIS = 300;

    private PublishedStandings() {}

    static Optional<AuditFinding> check(Tournament tournament, StandingsSource published, Instant began)
            throws InterruptedException {
        try {
            return difference(tournament, served(tournament, published, began))
                    .map(detail -> AuditFinding.inTournament("wrong-standings", tournament, null, detail));
        } catch (Failure failure) {
            return Optional.of(AuditFinding.inTournament(
                    "no-standings", tournament, null, "Its standings cannot be fetched. " + failure.getMessage()));
        }
    }

    /** The service may be a moment behind what was read, or play may have gone on since. */
    private static JsonNode served(Tournament tournament, StandingsSource published, Instant began)
            throws InterruptedException {
        Instant read = tournament.latest().at();
        JsonNode served = published.standings(tournament.id(), null);
        for (int tries = 1; tries < TRIES && updatedAt(served).isBefore(read); tries++) {
            Thread.sleep(PAUSE_MILLIS);
            served = published.standings(tournament.id(), null);
        }
        boolean wentOn = updatedAt(served).isAfter(read) && updatedAt(served).isAfter(began.minus(SLACK));
        return wentOn ? published.standings(tournament.id(), read) : served;
    }

    private static Instant updatedAt(JsonNode standings) {
        return Instant.parse(standings.path("updatedAt").asText());
    }

    private static Optional<String> difference(Tournament tournament, JsonNode served) {
        int round = tournament.rounds().count();
        List<Row> rows = StandingsInput.standings(tournament, round).rows();
        Set<EntryId> provisional = StandingsInput.provisional(tournament, round);
        if (served.path("rows").size() != rows.size()) {
            return Optional.of("The published standings have %d rows, and the log gives %d."
                    .formatted(served.path("rows").size(), rows.size()));
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            for (Map.Entry<String, ?> cell :
                    cells(row, provisional.contains(row.entry())).entrySet()) {
                JsonNode shown = served.path("rows").path(i).at("/" + cell.getKey());
                if (!plain(shown.isNumber() ? shown.decimalValue() : shown.asText(""))
                        .equals(plain(cell.getValue()))) {
                    return Optional.of("Row %d of the published standings has %s %s, and the log gives %s."
                            .formatted(i + 1, cell.getKey(), shown, plain(cell.getValue())));
                }
            }
        }
        return Optional.empty();
    }

    /** By their places in a published row. */
    private static Map<String, ?> cells(Row row, boolean provisional) {
        Map<String, Object> cells = new LinkedHashMap<>();
        cells.put("entry", row.entry());
        cells.put("rank", row.rank());
        cells.put("points", Exact.decimal(row.points()));
        cells.put("played", row.played());
        cells.put("won", row.won());
        cells.put("drawn", row.drawn());
        cells.put("lost", row.lost());
        cells.put("byes", row.byes());
        cells.put("forfeits", row.forfeits());
        cells.put("walkovers", row.walkovers());
        cells.put("adjustment", Exact.decimal(row.adjustment()));
        cells.put("scoreFor", Exact.decimal(row.scoreFor()));
        cells.put("scoreAgainst", Exact.decimal(row.scoreAgainst()));
        cells.put("provisional", provisional);
        cells.put("decidedBy", Objects.requireNonNullElse(row.decidedBy(), ""));
        row.tieBreaks()
                .forEach((tieBreak, value) -> cells.put("tieBreaks/" + tieBreak.keyword(), Exact.decimal(value)));
        return cells;
    }

    private static String plain(Object value) {
        return value instanceof BigDecimal number ? number.stripTrailingZeros().toPlainString() : value.toString();
    }
}
