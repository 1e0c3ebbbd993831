package org.charkoni.league.pairing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Orders a table so that each entry gets each seat as evenly as can be. */
final class Seats {
    private static final List<List<int[]>> ORDERS = IntStream.rangeClosed(0, Seating.MOST_AT_A_TABLE)
            .mapToObj(Seats::orders)
            .toList();
    private static final List<int[]> ORDERS_THAT_KEEP_PARTNERS =
            List.of(new int[] {0, 1, 2, 3}, new int[] {1, 0, 3, 2});

    private Seats() {}

    static List<int[]> balanced(History history, List<int[]> tables) {
        return tables.stream().map(table -> balanced(history, table)).toList();
    }

    /** Keeps the given order where no other is better. */
    static int[] balanced(History history, int[] table) {
        boolean partnered = history.field().seating().partnered();
        int[] best = table;
        int least = Integer.MAX_VALUE;
        for (int[] order : partnered ? ORDERS_THAT_KEEP_PARTNERS : ORDERS.get(table.length)) {
            int[] seated = new int[table.length];
            int cost = 0;
            for (int seat = 0; seat < table.length; seat++) {
                int entry = table[order[seat]];
                int side = partnered ? seat % 2 : seat;
                seated[seat] = entry;
                cost += 8 * history.timesInSeat(entry, side) + (history.lastSeat(entry) == side ? 1 : 0);
            }
            if (cost < least) {
                least = cost;
                best = seated;
            }
        }
        return best;
    }

    private static List<int[]> orders(int size) {
        if (size == 0) {
            return List.of(new int[0]);
        }
        List<int[]> orders = new ArrayList<>();
        for (int[] shorter : orders(size - 1)) {
            for (int at = size - 1; at >= 0; at--) {
                int[] order = new int[size];
                System.arraycopy(shorter, 0, order, 0, at);
                order[at] = size - 1;
                System.arraycopy(shorter, at, order, at + 1, size - 1 - at);
                orders.add(order);
            }
        }
        return orders;
    }
}
