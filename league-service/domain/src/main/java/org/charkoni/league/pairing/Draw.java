package org.charkoni.league.pairing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.charkoni.league.pairing.Bracket.Part;
import org.charkoni.league.pairing.Contest.Feed;

/** Lays out the matches that follow the stages already played. Feeds are given best seed first. */
final class Draw {
    private final int stagesPlayed;
    private final List<Contest> contests = new ArrayList<>();
    private final Map<String, Integer> labelsUsed = new HashMap<>();

    Draw(int stagesPlayed, List<Contest> played) {
        this.stagesPlayed = stagesPlayed;
        played.forEach(contest -> labelsUsed.put(contest.label(), 1));
    }

    /** {@code justBeaten} play for third place if they are two, and only the final is left to draw. */
    List<Contest> single(List<Feed> seeds, boolean thirdPlace, List<Feed> justBeaten) {
        List<Feed> line = seeded(seeds);
        List<Feed> beaten = justBeaten;
        while (line.size() > 2) {
            List<Contest> stage = pairOff(line, Part.MAIN);
            line = winners(stage);
            beaten = stage.stream().map(Contest::loser).toList();
        }
        add(Part.FINAL, line, 1);
        if (thirdPlace && beaten.size() == 2) {
            add(Part.THIRD_PLACE, beaten, 1);
        }
        return contests;
    }

    List<Contest> twoLives(List<Feed> unbeaten, List<Feed> beatenOnce) {
        List<Feed> upper = seeded(unbeaten);
        List<Feed> lower = beatenOnce.isEmpty() ? List.of() : seeded(beatenOnce);
        int drop = 0;
        while (upper.size() > 1) {
            List<Contest> stage = pairOff(upper, Part.MAIN);
            upper = winners(stage);
            List<Feed> dropping = stage.stream().map(Contest::loser).toList();
            lower = lower.isEmpty() ? dropping : joined(lower, dropping, drop++);
        }
        Contest first = add(Part.FINAL, List.of(upper.get(0), thinned(lower, 1).get(0)), 1);
        add(Part.SECOND_FINAL, List.of(first.winner(), first.loser()), 1);
        return contests;
    }

    /** One stage at larger tables. The top seeds take any byes, and those who have just shared a table are parted. */
    List<Contest> tables(List<Feed> seeds, Seating seating, int advance) {
        int[] sizes = seating.tableSizes(seeds.size());
        if (sizes.length == 0 || sizes[0] == seeds.size()) {
            add(Part.FINAL, seeds, 1);
            return contests;
        }
        int byes = seeds.size() - Arrays.stream(sizes).sum();
        seeds.subList(0, byes).forEach(seed -> add(Part.MAIN, List.of(seed), 1));
        List<List<Feed>> tables = new ArrayList<>();
        for (int table = 0; table < sizes.length; table++) {
            tables.add(new ArrayList<>());
        }
        int next = byes;
        for (int row = 0; row < sizes[0]; row++) {
            // Short tables come last in sizes, and go to the top seeds.
            List<List<Feed>> open = new ArrayList<>();
            for (int step = 0; step < sizes.length; step++) {
                int table = row % 2 == 0 ? step : sizes.length - 1 - step;
                if (sizes[sizes.length - 1 - table] > row) {
                    open.add(tables.get(table));
                }
            }
            while (!open.isEmpty()) {
                Feed seed = seeds.get(next++);
                open.remove(firstWithStrangers(open, seed)).add(seed);
            }
        }
        tables.forEach(table -> add(Part.MAIN, table, advance));
        return contests;
    }

    private static int firstWithStrangers(List<List<Feed>> tables, Feed seed) {
        Contest last = seed.from();
        return IntStream.range(0, tables.size())
                .filter(at -> last == null || tables.get(at).stream().noneMatch(other -> last.equals(other.from())))
                .findFirst()
                .orElse(0);
    }

    /** Each drop crosses the bracket in another way, so that those who have met stay apart for as long as they can. */
    private List<Feed> joined(List<Feed> lower, List<Feed> dropping, int drop) {
        int size = Math.min(lower.size(), dropping.size());
        List<Feed> waiting = thinned(lower, size);
        List<Feed> coming = thinned(dropping, size);
        int[] crossings = {size - 1, size / 2, Math.max(0, size / 2 - 1), 0};
        List<Feed> line = new ArrayList<>();
        for (int at = 0; at < size; at++) {
            line.add(coming.get(at ^ crossings[drop % crossings.length]));
            line.add(waiting.get(at));
        }
        return winners(pairOff(line, Part.LOWER));
    }

    private List<Feed> thinned(List<Feed> lower, int size) {
        return lower.size() > size ? thinned(winners(pairOff(lower, Part.LOWER)), size) : lower;
    }

    private List<Contest> pairOff(List<Feed> line, Part part) {
        List<Contest> stage = new ArrayList<>();
        for (int at = 0; at < line.size(); at += 2) {
            stage.add(add(part, line.subList(at, at + 2), 1));
        }
        return stage;
    }

    private static List<Feed> winners(List<Contest> stage) {
        return stage.stream().map(Contest::winner).toList();
    }

    /** 1, 8, 4, 5, 2, 7, 3, 6: the missing seeds are the lowest, so byes go to the top and never meet each other. */
    private static List<Feed> seeded(List<Feed> seeds) {
        List<Integer> order = List.of(0);
        while (order.size() < seeds.size()) {
            int last = 2 * order.size() - 1;
            order = order.stream()
                    .flatMap(seed -> List.of(seed, last - seed).stream())
                    .toList();
        }
        return order.stream()
                .map(seed -> seed < seeds.size() ? seeds.get(seed) : Feed.NOBODY)
                .toList();
    }

    private Contest add(Part part, List<Feed> feeds, int advance) {
        int stage = stagesPlayed + 1;
        for (Feed feed : feeds) {
            Contest from = feed.from();
            stage = from == null ? stage : Math.max(stage, from.stage() + 1);
        }
        String label = switch (part) {
            case MAIN -> numbered("R" + stage);
            case LOWER -> numbered("L" + stage);
            case THIRD_PLACE -> named("third-place", stage);
            case FINAL -> named("final", stage);
            case SECOND_FINAL -> named("second-final", stage);
        };
        Contest contest = new Contest(label, part, stage, List.copyOf(feeds), advance);
        contests.add(contest);
        return contest;
    }

    /** A hand-made round can bring in a late entry after a final, which then needs another. */
    private String named(String name, int stage) {
        return labelsUsed.containsKey(name) ? name + "-" + stage : name;
    }

    private String numbered(String prefix) {
        return prefix + "-" + labelsUsed.merge(prefix, 1, Integer::sum);
    }
}
