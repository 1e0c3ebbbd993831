package org.charkoni.league.season;

import static org.charkoni.league.refusal.Refusals.refused;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.charkoni.contracts.id.EntryId;

/** The organiser's choices among entries that are level across a line. */
public record Picks(Set<EntryId> promote, Set<EntryId> relegate) {
    /** Every entry's zone, with none undecided, in the order of the divisions and their tables. */
    Map<EntryId, Zone> settle(Season season, List<Zones> divisions) {
        Map<EntryId, Zone> zones = new LinkedHashMap<>();
        divisions.forEach(division -> zones.putAll(division.byEntry()));
        requireAllTied(promote, Zone.PROMOTION, divisions);
        requireAllTied(relegate, Zone.RELEGATION, divisions);
        if (promote.stream().anyMatch(relegate::contains)) {
            throw refused("bad-pick", "An entry cannot be in both `promote` and `relegate`.");
        }
        List<String> questions = new ArrayList<>();
        for (int number = 1; number <= divisions.size(); number++) {
            for (Zones.Tie tie : divisions.get(number - 1).ties()) {
                Set<EntryId> picked = tie.zone() == Zone.PROMOTION ? promote : relegate;
                if (tie.entries().stream().filter(picked::contains).count() != tie.places()) {
                    questions.add(question(season.division(number).name(), tie));
                }
            }
        }
        if (!questions.isEmpty()) {
            throw refused("tie-across-line", "%s", String.join(" ", questions));
        }
        zones.replaceAll((entry, zone) -> zone == Zone.UNDECIDED ? Zone.STAY : zone);
        promote.forEach(entry -> zones.put(entry, Zone.PROMOTION));
        relegate.forEach(entry -> zones.put(entry, Zone.RELEGATION));
        return zones;
    }

    private static void requireAllTied(Set<EntryId> picked, Zone zone, List<Zones> divisions) {
        Set<EntryId> stray = new HashSet<>(picked);
        divisions.stream()
                .flatMap(division -> division.ties().stream())
                .filter(tie -> tie.zone() == zone)
                .forEach(tie -> tie.entries().forEach(stray::remove));
        stray.stream().findFirst().ifPresent(entry -> {
            throw refused(
                    "bad-pick",
                    "Entry %s is in no tie for %s. Leave it out of `%s`.",
                    entry,
                    zone.keyword(),
                    field(zone));
        });
    }

    private static String question(String division, Zones.Tie tie) {
        String level = tie.entries().stream().map(EntryId::toString).collect(Collectors.joining(", "));
        return "In %s, these are level across the %s line: %s. Name %d of them in `%s`."
                .formatted(division, tie.zone().keyword(), level, tie.places(), field(tie.zone()));
    }

    private static String field(Zone zone) {
        return zone == Zone.PROMOTION ? "promote" : "relegate";
    }
}
