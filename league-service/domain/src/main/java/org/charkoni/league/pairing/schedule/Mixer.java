package org.charkoni.league.pairing.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Evens out the meetings in a schedule by simulated annealing. It swaps seats within a round, so byes stay as given. */
public final class Mixer {
    private static final int EMPTY = -1;
    private static final int TRIES_PER_SEAT = 2_500;
    private static final int MOST_TRIES = 1_000_000;
    private static final int COOLING_STEPS = 20;
    private static final double HOTTEST = 0.45;
    private static final double COLDEST = 0.12;

    private final Encounters encounters;
    private final SplittableRandom random;
    private final int seatsPerRound;
    private final int[] seats;
    private final int[] tableStart;
    private final int[] tableEnd;
    private long cost;

    private Mixer(List<List<int[]>> rounds, Encounters earlier, long seed) {
        encounters = earlier.copy();
        random = new SplittableRandom(seed);
        seatsPerRound = rounds.get(0).stream().mapToInt(table -> table.length).sum();
        seats = new int[seatsPerRound * rounds.size()];
        Arrays.fill(seats, EMPTY);
        tableStart = new int[seats.length];
        tableEnd = new int[seats.length];
        int seat = 0;
        for (List<int[]> round : rounds) {
            for (int[] table : round) {
                Arrays.fill(tableStart, seat, seat + table.length, seat);
                Arrays.fill(tableEnd, seat, seat + table.length, seat + table.length);
                for (int entry : table) {
                    sit(seat++, entry);
                }
            }
        }
    }

    /** Never worse than {@code rounds}, which must each seat as many entries as the others. */
    public static List<List<int[]>> evenOut(List<List<int[]>> rounds, Encounters earlier, long seed) {
        Mixer mixer = new Mixer(rounds, earlier, seed);
        return mixer.rounds(mixer.anneal());
    }

    private int[] anneal() {
        int[] best = seats.clone();
        long least = cost;
        int tries = Math.min(MOST_TRIES, TRIES_PER_SEAT * seats.length) / COOLING_STEPS;
        for (int step = 0; step < COOLING_STEPS && least > 0; step++) {
            double heat = HOTTEST + (COLDEST - HOTTEST) * step / (COOLING_STEPS - 1);
            double[] chances = new double[12];
            Arrays.setAll(chances, rise -> StrictMath.exp(-rise / heat));
            for (int attempt = 0; attempt < tries && least > 0; attempt++) {
                trySwap(chances);
                if (cost < least) {
                    least = cost;
                    System.arraycopy(seats, 0, best, 0, seats.length);
                }
            }
        }
        return best;
    }

    private void trySwap(double[] chances) {
        int first = random.nextInt(seats.length);
        int second = first - first % seatsPerRound + random.nextInt(seatsPerRound);
        if (first == second || (tableStart[first] == tableStart[second] && !encounters.partnered())) {
            return;
        }
        long before = cost;
        swap(first, second);
        long rise = cost - before;
        if (rise > 0 && (rise >= chances.length || random.nextDouble() >= chances[(int) rise])) {
            swap(first, second);
        }
    }

    private void swap(int first, int second) {
        int a = vacate(first);
        int b = vacate(second);
        sit(first, b);
        sit(second, a);
    }

    private int vacate(int seat) {
        int entry = seats[seat];
        seats[seat] = EMPTY;
        count(seat, entry, -1);
        return entry;
    }

    private void sit(int seat, int entry) {
        count(seat, entry, 1);
        seats[seat] = entry;
    }

    private void count(int seat, int entry, int change) {
        for (int other = tableStart[seat]; other < tableEnd[seat]; other++) {
            if (seats[other] != EMPTY) {
                cost += encounters.change(entry, seats[other], seat - other, change);
            }
        }
    }

    private List<List<int[]>> rounds(int[] seated) {
        List<List<int[]>> rounds = new ArrayList<>();
        for (int seat = 0; seat < seated.length; seat = tableEnd[seat]) {
            if (seat % seatsPerRound == 0) {
                rounds.add(new ArrayList<>());
            }
            rounds.get(rounds.size() - 1).add(Arrays.copyOfRange(seated, seat, tableEnd[seat]));
        }
        return rounds;
    }
}
