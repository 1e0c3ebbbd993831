package org.charkoni.league.standings;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.league.Bye;
import org.charkoni.contracts.league.Placing;
import org.charkoni.league.round.Meeting;
import org.charkoni.league.round.Round;
import org.charkoni.league.standings.Outing.Kind;
import org.jspecify.annotations.Nullable;

/** The rounds turned on their side: for every entry, what it did in each. */
final class Crosstable {
    private final Results results;
    private final Scale scale;
    private final Map<EntryId, Line> lines = new HashMap<>();
    private final Map<Integer, Integer> columns = new HashMap<>();

    private record Line(List<Outing> outings, BigFraction adjustment, BigFraction points) {}

    Crosstable(Results results) {
        this.results = results;
        this.scale = new Scale(results.scoring());
        Outing[] absences = results.rounds().stream()
                .map(round -> Outing.away(round.number(), Kind.ABSENT, BigFraction.ZERO))
                .toArray(Outing[]::new);
        Map<EntryId, Outing[]> grid = new HashMap<>();
        results.seeding().forEach(entry -> grid.put(entry, absences.clone()));
        for (Round round : results.rounds()) {
            int column = columns.size();
            columns.put(round.number(), column);
            outingsOf(round).forEach((entry, outing) -> of(grid, entry)[column] = outing);
        }
        grid.forEach((entry, cells) -> {
            List<Outing> outings = Arrays.asList(cells);
            BigFraction adjustment = Exact.of(results.adjustments().getOrDefault(entry, BigDecimal.ZERO));
            lines.put(entry, new Line(outings, adjustment, adjustment.add(Exact.sum(outings, Outing::points))));
        });
    }

    /** Looks an entry up in a map that holds the whole field. */
    static <V> V of(Map<EntryId, V> field, EntryId entry) {
        V value = field.get(entry);
        if (value == null) {
            throw new IllegalArgumentException("Entry " + entry + " is not in these results");
        }
        return value;
    }

    Results results() {
        return results;
    }

    Scale scale() {
        return scale;
    }

    List<Outing> outings(EntryId entry) {
        return of(lines, entry).outings();
    }

    Outing outing(EntryId entry, int round) {
        return outings(entry).get(columns.getOrDefault(round, -1));
    }

    BigFraction adjustment(EntryId entry) {
        return of(lines, entry).adjustment();
    }

    BigFraction points(EntryId entry) {
        return of(lines, entry).points();
    }

    /** Only in a round robin is a forfeit a meeting. */
    boolean isMeeting(Outing outing) {
        return results.roundRobin() ? outing.kind().hasResult() : outing.kind() == Kind.PLAYED;
    }

    /** The entries whose mean is the round's "opponent": those it met, or if it met none, those drawn against it. */
    List<EntryId> opposition(Outing outing) {
        if (outing.opponents().size() == 1 || !isMeeting(outing)) {
            return outing.opponents();
        }
        return outing.opponents().stream()
                .filter(opponent -> isMeeting(outing(opponent, outing.round())))
                .toList();
    }

    BigFraction scoreAgainst(Outing outing) {
        return Exact.mean(
                opposition(outing), opponent -> outing(opponent, outing.round()).scoreOrZero());
    }

    private Map<EntryId, Outing> outingsOf(Round round) {
        Map<EntryId, Outing> outings = new HashMap<>();
        for (Bye bye : round.byes()) {
            Kind kind = switch (bye.kind()) {
                case ALLOCATED -> Kind.ALLOCATED_BYE;
                case REQUESTED -> Kind.REQUESTED_BYE;
                case ABSENT -> Kind.ABSENT;
            };
            outings.put(bye.entry(), Outing.away(round.number(), kind, scale.points(bye)));
        }
        for (Meeting meeting : round.meetings()) {
            for (List<EntryId> side : meeting.sides()) {
                side.forEach(entry -> outings.put(entry, atTable(round.number(), meeting, side, entry)));
            }
        }
        return outings;
    }

    private Outing atTable(int round, Meeting meeting, List<EntryId> side, EntryId entry) {
        List<List<EntryId>> others = new ArrayList<>(meeting.sides());
        others.remove(side);
        List<EntryId> opponents = others.size() == 1
                ? others.get(0)
                : others.stream().flatMap(List::stream).toList();
        EntryId partner = side.size() == 1 ? null : side.get(1 - side.indexOf(entry));
        List<Placing> result = meeting.result();
        if (result == null) {
            return new Outing(round, Kind.OPEN, opponents, partner, null, null, BigFraction.ZERO);
        }
        Placing placing = placingOf(entry, result);
        BigFraction score = placing.score() == null ? null : Exact.of(placing.score());
        Integer place = placing.place();
        if (place == null) {
            return new Outing(round, Kind.FORFEIT, opponents, partner, null, score, BigFraction.ZERO);
        }
        Kind kind = Kind.WALKOVER;
        int ahead = 0;
        int level = 1;
        for (List<EntryId> other : others) {
            Integer theirs = placeOf(other, result);
            if (theirs != null) {
                kind = Kind.PLAYED;
                ahead += theirs < place ? 1 : 0;
                level += theirs.equals(place) ? 1 : 0;
            }
        }
        BigFraction points = scale.points(meeting.sides().size(), ahead, level);
        return new Outing(round, kind, opponents, partner, ahead + 1, score, points);
    }

    private static @Nullable Integer placeOf(List<EntryId> side, List<Placing> result) {
        for (Placing placing : result) {
            if (!placing.forfeited() && side.contains(placing.entry())) {
                return placing.place();
            }
        }
        return null;
    }

    private static Placing placingOf(EntryId entry, List<Placing> result) {
        for (Placing placing : result) {
            if (placing.entry().equals(entry)) {
                return placing;
            }
        }
        throw new IllegalArgumentException("The result of its table leaves out entry " + entry);
    }
}
