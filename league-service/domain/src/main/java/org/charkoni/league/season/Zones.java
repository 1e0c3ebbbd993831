package org.charkoni.league.season;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.league.SeasonEvent.SeasonClosed;

/**
 * Where the lines fall in one division's table.
 *
 * @param byEntry in the order of the table
 */
public record Zones(Map<EntryId, Zone> byEntry, List<Tie> ties) {
    /** More entries are level than there are {@code places} left in a zone. */
    public record Tie(Zone zone, int places, List<EntryId> entries) {}

    /** As things stand; or, once the season is closed, as it was settled, whatever has been corrected since. */
    public static Zones of(Season season, int division, List<List<EntryId>> levels) {
        SeasonClosed closing = season.closing();
        if (closing == null) {
            return drawn(levels, season.goingUp(division), season.goingDown(division));
        }
        Map<EntryId, Zone> zones = new LinkedHashMap<>();
        levels.forEach(level -> level.forEach(entry -> zones.put(entry, Zone.STAY)));
        closing.promoted().forEach(entry -> zones.replace(entry, Zone.PROMOTION));
        closing.relegated().forEach(entry -> zones.replace(entry, Zone.RELEGATION));
        return new Zones(zones, List.of());
    }

    static Zones drawn(List<List<EntryId>> levels, int up, int down) {
        int lowerLine = Math.max(up, levels.stream().mapToInt(List::size).sum() - down);
        Map<EntryId, Zone> zones = new LinkedHashMap<>();
        List<Tie> ties = new ArrayList<>();
        for (List<EntryId> level : levels) {
            int placesUp = Math.min(level.size(), up - zones.size());
            int placesDown = Math.min(level.size(), zones.size() + level.size() - lowerLine);
            Zone zone = zone(level.size(), placesUp, placesDown);
            level.forEach(entry -> zones.put(entry, zone));
            if (zone == Zone.UNDECIDED && placesUp > 0) {
                ties.add(new Tie(Zone.PROMOTION, placesUp, level));
            }
            if (zone == Zone.UNDECIDED && placesDown > 0) {
                ties.add(new Tie(Zone.RELEGATION, placesDown, level));
            }
        }
        return new Zones(zones, ties);
    }

    public Zone zone(EntryId entry) {
        return byEntry.getOrDefault(entry, Zone.STAY);
    }

    private static Zone zone(int level, int placesUp, int placesDown) {
        if (placesUp == level) {
            return Zone.PROMOTION;
        }
        if (placesDown == level) {
            return Zone.RELEGATION;
        }
        return placesUp > 0 || placesDown > 0 ? Zone.UNDECIDED : Zone.STAY;
    }

    /** A table's entries, best first, with those that share a rank together. */
    public static <R> List<List<EntryId>> levels(List<R> rows, Function<R, Integer> rank, Function<R, EntryId> entry) {
        Map<Integer, List<EntryId>> byRank = new LinkedHashMap<>();
        rows.forEach(row -> byRank.computeIfAbsent(rank.apply(row), unseen -> new ArrayList<>())
                .add(entry.apply(row)));
        return List.copyOf(byRank.values());
    }
}
