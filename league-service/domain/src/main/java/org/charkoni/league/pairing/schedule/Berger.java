package org.charkoni.league.pairing.schedule;

import java.util.ArrayList;
import java.util.List;

/**
 * The Berger tables (FIDE Handbook C.05, Annex 1). Each later cycle swaps the seats and starts one round further on,
 * so that nobody has the same seat three times running where two cycles join.
 */
public record Berger(int entries) {
    /** In one cycle. */
    public int rounds() {
        return Math.max(1, entries - 1 + entries % 2);
    }

    /** Counted from 0, through any number of cycles. In an odd field one entry has no game. */
    public List<int[]> round(int index) {
        int last = rounds();
        int cycle = index / last;
        int round = (index + cycle) % last;
        int boards = (last + 1) / 2;
        int pivot = round * boards % last;
        List<int[]> games = new ArrayList<>();
        if (last < entries) {
            games.add(game(pivot, last, (round + cycle) % 2 == 1));
        }
        for (int board = 1; board < boards; board++) {
            games.add(game((pivot + board) % last, Math.floorMod(pivot - board, last), cycle % 2 == 1));
        }
        return games;
    }

    private static int[] game(int first, int second, boolean swapped) {
        return swapped ? new int[] {second, first} : new int[] {first, second};
    }
}
