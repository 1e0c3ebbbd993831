package org.charkoni.league.pairing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.charkoni.league.pairing.schedule.Encounters;

/** Deals the rounds from which a search starts: tables of the right sizes, with the byes going round. */
final class Lineups {
    private final Seating seating;
    private final int[] entries;
    private final int[] sizes;
    private final int seats;
    private final int[] byes;
    private final Random random;

    /** {@code byes} holds each entry's byes so far, and is kept up as rounds are dealt. */
    Lineups(Seating seating, int[] entries, int[] byes, long seed) {
        this.seating = seating;
        this.entries = entries;
        this.byes = byes;
        sizes = seating.tableSizes(entries.length);
        seats = Arrays.stream(sizes).sum();
        random = new Random(seed);
    }

    static List<int[]> only(Set<Integer> playing, List<int[]> round) {
        return round.stream()
                .map(table -> Arrays.stream(table).filter(playing::contains).toArray())
                .filter(table -> table.length > 0)
                .toList();
    }

    int[] entries() {
        return entries;
    }

    /** Whether a round has the right sizes of table, and sits out only those who have had the fewest byes. */
    boolean fits(List<int[]> round) {
        int[] found = round.stream()
                .mapToInt(table -> -table.length)
                .sorted()
                .map(size -> -size)
                .toArray();
        return Arrays.equals(found, sizes)
                && byesOf(sittingOut(round)) == byesOf(byTurn().subList(seats, entries.length));
    }

    /** Takes the suggested rounds that fit, and deals the rest. */
    List<List<int[]>> next(int count, List<List<int[]>> suggested) {
        List<List<int[]>> rounds = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            if (index < suggested.size() && fits(suggested.get(index))) {
                rounds.add(taken(suggested.get(index)));
            } else {
                boolean inColumns =
                        !seating.partnered() && seats == entries.length && sizes[sizes.length - 1] >= sizes[0] - 1;
                rounds.add(inColumns ? columns(index) : taken(shuffled(byTurn())));
            }
        }
        return rounds;
    }

    /** A round that seats two entries who have yet to meet, even if it is their turn to sit out. */
    List<int[]> nextFor(Encounters encounters) {
        List<Integer> order = byTurn();
        for (int later = 1; later < order.size(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                if (encounters.owesAny(new int[] {order.get(earlier), order.get(later)})) {
                    order.add(0, order.remove(earlier));
                    order.add(Math.min(2, seats - 1), order.remove(later));
                    return taken(dealt(order));
                }
            }
        }
        return taken(dealt(order));
    }

    /** Each column of seats slides at its own speed, which keeps entries apart for many rounds in a large field. */
    private List<int[]> columns(int round) {
        int tables = sizes.length;
        List<int[]> dealt = new ArrayList<>();
        for (int table = 0; table < tables; table++) {
            int[] places = new int[sizes[0]];
            for (int column = 0; column < places.length; column++) {
                places[column] = column * tables + (table + column * round) % tables;
            }
            dealt.add(Arrays.stream(places)
                    .filter(place -> place < seats)
                    .map(place -> entries[place])
                    .toArray());
        }
        return dealt;
    }

    private List<int[]> shuffled(List<Integer> order) {
        Collections.shuffle(order.subList(0, seats), random);
        return dealt(order);
    }

    private List<int[]> dealt(List<Integer> order) {
        List<int[]> tables = new ArrayList<>();
        for (int table = 0, next = 0; table < sizes.length; next += sizes[table++]) {
            tables.add(order.subList(next, next + sizes[table]).stream()
                    .mapToInt(Integer::intValue)
                    .toArray());
        }
        return tables;
    }

    /** Those whose turn it is to sit out come last; a lot decides among equals, so that they are not always together. */
    private List<Integer> byTurn() {
        List<Integer> order = new ArrayList<>(Arrays.stream(entries).boxed().toList());
        Collections.shuffle(order, random);
        order.sort(Comparator.comparingInt(entry -> -byes[entry]));
        return order;
    }

    private List<int[]> taken(List<int[]> round) {
        sittingOut(round).forEach(entry -> byes[entry]++);
        return round;
    }

    private List<Integer> sittingOut(List<int[]> round) {
        boolean[] seated = new boolean[byes.length];
        round.forEach(table -> Arrays.stream(table).forEach(entry -> seated[entry] = true));
        return Arrays.stream(entries).filter(entry -> !seated[entry]).boxed().toList();
    }

    private int byesOf(List<Integer> some) {
        return some.stream().mapToInt(entry -> byes[entry]).sum();
    }
}
