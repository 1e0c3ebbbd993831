package org.charkoni.league.standings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.charkoni.contracts.id.EntryId;

/** Orders qualifiers so that, in a bracket where the top seed meets the bottom one, those of one group meet late. */
final class Seeding {
    private final int bracketSize;
    private final ToIntFunction<Row> groupOf;
    private final Map<Integer, List<Integer>> seedsByGroup = new HashMap<>();

    private Seeding(int qualifiers, ToIntFunction<Row> groupOf) {
        this.bracketSize = Integer.highestOneBit(Math.max(1, 2 * qualifiers - 1));
        this.groupOf = groupOf;
    }

    /** Keeps the tiers in order, and swaps two entries of a tier only where that puts off a meeting. */
    static List<EntryId> apart(List<List<Row>> tiers, ToIntFunction<Row> groupOf) {
        Seeding seeding = new Seeding(tiers.stream().mapToInt(List::size).sum(), groupOf);
        List<EntryId> seeds = new ArrayList<>();
        for (List<Row> tier : tiers) {
            for (Row row : seeding.arrange(tier, seeds.size())) {
                seeding.seedsOfGroup(row).add(seeds.size());
                seeds.add(row.entry());
            }
        }
        return List.copyOf(seeds);
    }

    private List<Row> arrange(List<Row> tier, int firstSeed) {
        List<Row> rows = new ArrayList<>(tier);
        for (int i = 0; i < rows.size(); i++) {
            long own = clash(rows.get(i), firstSeed + i);
            for (int j = 0; own > 0 && j < rows.size(); j++) {
                long swapped = clash(rows.get(j), firstSeed + i);
                if (swapped + clash(rows.get(i), firstSeed + j) < own + clash(rows.get(j), firstSeed + j)) {
                    Collections.swap(rows, i, j);
                    own = swapped;
                }
            }
        }
        return rows;
    }

    /** Zero if at this seed the entry meets its group only in the final; steeply more for each round sooner. */
    private long clash(Row row, int seed) {
        long clash = 0;
        for (int mate : seedsOfGroup(row)) {
            long left = leftAfterMeeting(seed, mate);
            clash += left * left - 1;
        }
        return clash;
    }

    /** How many are left in the bracket after the round in which two seeds, counted from 0, would meet. */
    private int leftAfterMeeting(int a, int b) {
        int left = bracketSize;
        while (a != b) {
            a = Math.min(a, left - 1 - a);
            b = Math.min(b, left - 1 - b);
            left /= 2;
        }
        return left;
    }

    private List<Integer> seedsOfGroup(Row row) {
        return seedsByGroup.computeIfAbsent(groupOf.applyAsInt(row), group -> new ArrayList<>());
    }
}
