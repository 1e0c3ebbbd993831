package org.charkoni.games.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The values that a seat has to spend. A go has at most three, so there are few hands, and each is made once. */
public final class Hand {
    /** Above the highest value of any throw table in the catalogue. Higher ones are only slower to look up. */
    private static final int USUAL_VALUES = 32;

    private static final Map<List<Integer>, Hand> KNOWN = new ConcurrentHashMap<>();

    static final Hand EMPTY = known(List.of());

    private final List<Integer> values;
    private final int size;
    private final Share[] shares;

    /** By a value, this hand with that value added. Threads may race to fill it in, as they write the same hand. */
    private final @Nullable Hand[] larger = new Hand[USUAL_VALUES];

    /**
     * The values that one move uses, and the hand that it leaves.
     *
     * @param number tells it from the hand's other shares, and is below {@link Hand#choices}
     * @param restNumber that of the share which uses all the rest
     */
    public record Share(
            List<Integer> using, int size, int sum, boolean allEqual, Hand rest, int number, int restNumber) {}

    private Hand(List<Integer> values) {
        this.values = values;
        size = values.size();
        shares = sharesOf(values);
    }

    static Hand of(List<Integer> values) {
        Hand hand = EMPTY;
        for (int i = 0; i < values.size(); i++) {
            int value = values.get(i);
            if (value < 0 || value >= USUAL_VALUES) {
                return known(values);
            }
            Hand next = hand.larger[value];
            if (next == null) {
                next = known(values.subList(0, i + 1));
                hand.larger[value] = next;
            }
            hand = next;
        }
        return hand;
    }

    /** Ascending. */
    List<Integer> values() {
        return values;
    }

    /** Each different choice of one or more of the values, those with the most values first. Not to be changed. */
    Share[] shares() {
        return shares;
    }

    /** The share that uses these ascending values, if the hand holds them. */
    @Nullable
    Share share(List<Integer> using) {
        for (Share share : shares) {
            if (ValueLists.same(share.using(), using)) {
                return share;
            }
        }
        return null;
    }

    int size() {
        return size;
    }

    /** In how many ways some of the values can be chosen, counting equal ones apart. */
    int choices() {
        return 1 << size;
    }

    private static Hand known(List<Integer> values) {
        List<Integer> ascending = values.stream().sorted().toList();
        Hand hand = KNOWN.get(ascending);
        if (hand != null) {
            return hand;
        }
        // Outside the map's lock, since making a hand looks up the smaller ones.
        Hand made = new Hand(ascending);
        return KNOWN.computeIfAbsent(ascending, absent -> made);
    }

    private static Share[] sharesOf(List<Integer> values) {
        List<List<Integer>> choices = IntStream.range(0, 1 << values.size())
                .mapToObj(bits -> ValueLists.chosen(values, bits))
                .toList();
        List<Share> shares = new ArrayList<>();
        for (int bits = 1; bits < choices.size(); bits++) {
            List<Integer> using = choices.get(bits);
            if (choices.indexOf(using) == bits) {
                List<Integer> rest = choices.get(choices.size() - 1 - bits);
                int sum = using.stream().mapToInt(Integer::intValue).sum();
                boolean allEqual = using.get(0).equals(using.get(using.size() - 1));
                shares.add(new Share(using, using.size(), sum, allEqual, known(rest), bits, choices.indexOf(rest)));
            }
        }
        shares.sort(Comparator.comparingInt(Share::size).reversed());
        return shares.toArray(Share[]::new);
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
