package org.charkoni.league.pairing.matching;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;

/** Splits ranked entries into tables of given sizes: at the least cost for a small field, else by a bounded search. */
public final class TableSearch {
    private static final int MOST_FOR_EXACT = 16;
    private static final int NEARBY_TABLES = 5;
    private static final int FAR_TABLES = 60;
    private static final int SHAKES = 120;

    private final ToLongFunction<int[]> cost;
    private final long serious;
    private final int[][] tables;
    private final long[] costs;
    private final Deque<Integer> unsettled = new ArrayDeque<>();

    private TableSearch(int[] ranked, int[] sizes, ToLongFunction<int[]> cost, long serious) {
        this.cost = cost;
        this.serious = serious;
        tables = new int[sizes.length][];
        costs = new long[sizes.length];
        for (int table = 0, next = 0; table < sizes.length; next += sizes[table++]) {
            tables[table] = Arrays.copyOfRange(ranked, next, next + sizes[table]);
            changed(table);
        }
    }

    /**
     * Starts from the entries in order, and swaps them between tables.
     *
     * @param cost of one table, whatever the order of its entries; never negative
     * @param serious a table that costs this much looks far down and up the ranking for a swap
     */
    public static List<int[]> cheapest(int[] ranked, int[] sizes, ToLongFunction<int[]> cost, long serious, long seed) {
        TableSearch search = new TableSearch(ranked, sizes, cost, serious);
        search.settle();
        if (ranked.length <= MOST_FOR_EXACT) {
            return new ExactTableSearch(ranked, cost, search.tables).cheapest();
        }
        SplittableRandom random = new SplittableRandom(seed);
        for (int shake = 0; shake < SHAKES; shake++) {
            search.shake(random);
        }
        return List.of(search.tables);
    }

    /** Upsets a costly table and its neighbours, lets them settle, and goes back if that made things worse. */
    private void shake(SplittableRandom random) {
        int table = random.nextInt(tables.length);
        for (int rival = 0; rival < 3; rival++) {
            int other = random.nextInt(tables.length);
            table = costs[other] > costs[table] ? other : table;
        }
        if (costs[table] == 0) {
            return;
        }
        int[][] tablesBefore = Arrays.stream(tables).map(int[]::clone).toArray(int[][]::new);
        long[] costsBefore = costs.clone();
        for (int swap = 0; swap < 3; swap++) {
            int other = random.nextInt(Math.max(0, table - 3), Math.min(tables.length, table + 4));
            swap(
                    tables[table],
                    random.nextInt(tables[table].length),
                    tables[other],
                    random.nextInt(tables[other].length));
            changed(table);
            changed(other);
            table = other;
        }
        settle();
        long change = 0;
        for (int at = 0; at < tables.length; at++) {
            change += costs[at] - costsBefore[at];
        }
        if (change > 0) {
            System.arraycopy(tablesBefore, 0, tables, 0, tables.length);
            System.arraycopy(costsBefore, 0, costs, 0, costs.length);
        }
    }

    private void settle() {
        while (!unsettled.isEmpty()) {
            int table = unsettled.remove();
            int reach = costs[table] >= serious ? FAR_TABLES : NEARBY_TABLES;
            for (int distance = 1; distance <= reach; distance++) {
                if (improve(table, table + distance) || improve(table, table - distance)) {
                    break;
                }
            }
        }
    }

    private boolean improve(int table, int other) {
        if (other < 0 || other >= tables.length) {
            return false;
        }
        long before = costs[table] + costs[other];
        int[] first = tables[table];
        int[] second = tables[other];
        for (int i = 0; i < first.length && before > 0; i++) {
            for (int j = 0; j < second.length; j++) {
                swap(first, i, second, j);
                long after = cost.applyAsLong(first);
                if (after < before && after + cost.applyAsLong(second) < before) {
                    changed(table);
                    changed(other);
                    return true;
                }
                swap(first, i, second, j);
            }
        }
        return false;
    }

    private void changed(int table) {
        costs[table] = cost.applyAsLong(tables[table]);
        if (!unsettled.contains(table)) {
            unsettled.add(table);
        }
    }

    private static void swap(int[] first, int i, int[] second, int j) {
        int entry = first[i];
        first[i] = second[j];
        second[j] = entry;
    }
}
