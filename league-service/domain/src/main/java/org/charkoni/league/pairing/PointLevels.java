package org.charkoni.league.pairing;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.charkoni.league.standings.Exact;

/** The points of those who can play, as the whole numbers that weights are made of. */
final class PointLevels {
    private final History history;
    private final int[] levels;
    private final List<BigInteger> aboveLowest = new ArrayList<>();

    PointLevels(History history) {
        this.history = history;
        TreeMap<BigFraction, List<Integer>> byPoints = new TreeMap<>(Exact::compare);
        for (int entry : history.available()) {
            BigFraction points = history.field().points().getOrDefault(history.entry(entry), BigFraction.ZERO);
            byPoints.computeIfAbsent(points, any -> new ArrayList<>()).add(entry);
        }
        BigInteger denominator = byPoints.keySet().stream()
                .map(points -> points.getDenominator().abs())
                .reduce(BigInteger.ONE, (a, b) -> a.divide(a.gcd(b)).multiply(b));
        levels = new int[history.size()];
        byPoints.forEach((points, entries) -> {
            entries.forEach(entry -> levels[entry] = aboveLowest.size());
            BigFraction whole = points.subtract(byPoints.firstKey()).multiply(denominator);
            aboveLowest.add(whole.getNumerator().divide(whole.getDenominator()));
        });
    }

    /** 0 on the fewest points, 1 on the next fewest, and so on. */
    int level(int entry) {
        return levels[entry];
    }

    /** Those who can play: by points, and by lot among equals. */
    int[] ranked() {
        Field field = history.field();
        long[] lots = new SplittableRandom(field.roundSeed())
                .longs(field.seeding().size())
                .toArray();
        return Arrays.stream(history.available())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(entry -> -level(entry))
                        .thenComparingLong(entry -> lots[entry]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    boolean allLevel() {
        return aboveLowest.size() == 1;
    }

    /**
     * For each entry, its lead over the lowest in the largest unit that measures every lead. That is exact unless the
     * greatest lead would pass {@code most}: then it is {@code most}, and the others are rounded down in proportion.
     */
    long[] steps(long most) {
        BigInteger unit =
                aboveLowest.stream().reduce(BigInteger.ZERO, BigInteger::gcd).max(BigInteger.ONE);
        BigInteger range = aboveLowest.get(aboveLowest.size() - 1).max(BigInteger.ONE);
        BigInteger top = range.divide(unit).min(BigInteger.valueOf(most));
        long[] byLevel = aboveLowest.stream()
                .mapToLong(lead -> lead.multiply(top).divide(range).longValueExact())
                .toArray();
        return Arrays.stream(levels).mapToLong(level -> byLevel[level]).toArray();
    }
}
