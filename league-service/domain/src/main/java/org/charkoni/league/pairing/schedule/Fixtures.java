package org.charkoni.league.pairing.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Fits games of two into as few rounds as a bounded random walk finds: an edge colouring. */
public final class Fixtures {
    private static final int NONE = -1;

    private final List<int[]> games;
    private final int[][] gameOf;
    private final Random random;

    private Fixtures(int entries, List<int[]> games, int rounds, long seed) {
        this.games = games;
        gameOf = new int[entries][rounds];
        Arrays.stream(gameOf).forEach(row -> Arrays.fill(row, NONE));
        random = new Random(seed);
    }

    public static List<List<int[]>> inRounds(int entries, List<int[]> games, long seed) {
        if (games.isEmpty()) {
            return List.of();
        }
        int[] load = new int[entries];
        for (int[] game : games) {
            load[game[0]]++;
            load[game[1]]++;
        }
        int tables = (int) Arrays.stream(load).filter(count -> count > 0).count() / 2;
        int rounds = Math.max(Arrays.stream(load).max().orElseThrow(), (games.size() + tables - 1) / tables);
        for (int attempt = 0; ; attempt++) {
            Fixtures fixtures = new Fixtures(entries, games, rounds + attempt / 2, seed + attempt);
            if (fixtures.placeAll()) {
                return fixtures.rounds(rounds + attempt / 2);
            }
        }
    }

    /** A game takes a round that is free for one of its entries, and turns out the other's game, which tries next. */
    private boolean placeAll() {
        List<Integer> open = new ArrayList<>();
        for (int game = 0; game < games.size(); game++) {
            open.add(game);
        }
        for (int steps = 20_000 + 200 * games.size(); steps > 0 && !open.isEmpty(); steps--) {
            int at = random.nextInt(open.size());
            int game = open.get(at);
            int side = random.nextInt(2);
            int[] mine = gameOf[games.get(game)[side]];
            int[] theirs = gameOf[games.get(game)[1 - side]];
            int round = freeRound(mine, theirs);
            int ousted = theirs[round];
            if (ousted == NONE) {
                open.set(at, open.get(open.size() - 1));
                open.remove(open.size() - 1);
            } else {
                open.set(at, ousted);
                gameOf[games.get(ousted)[0]][round] = NONE;
                gameOf[games.get(ousted)[1]][round] = NONE;
            }
            mine[round] = game;
            theirs[round] = game;
        }
        return open.isEmpty();
    }

    /** Free for both if there is such a round, else for the first. */
    private int freeRound(int[] mine, int[] theirs) {
        int chosen = NONE;
        int free = 0;
        for (int round = 0; round < mine.length; round++) {
            if (mine[round] == NONE && theirs[round] == NONE) {
                return round;
            }
            if (mine[round] == NONE && random.nextInt(++free) == 0) {
                chosen = round;
            }
        }
        return chosen;
    }

    private List<List<int[]>> rounds(int count) {
        List<List<int[]>> rounds = new ArrayList<>();
        for (int round = 0; round < count; round++) {
            List<int[]> tables = new ArrayList<>();
            for (int entry = 0; entry < gameOf.length; entry++) {
                int game = gameOf[entry][round];
                if (game != NONE && games.get(game)[0] == entry) {
                    tables.add(games.get(game));
                }
            }
            if (!tables.isEmpty()) {
                rounds.add(tables);
            }
        }
        return rounds;
    }
}
