package org.charkoni.games.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The values that a seat has to spend, ascending.
 *
 * @param shares each different choice of one or more of them, those with the most values first
 */
public record Hand(List<Integer> values, List<Share> shares) {
    /** A go has at most three values, so there are only a few hundred hands. */
    private static final Map<List<Integer>, Hand> KNOWN = new ConcurrentHashMap<>();

    /** The values that one move uses, and the hand that it leaves. */
    public record Share(List<Integer> using, int sum, Hand rest) {
        int size() {
            return using.size();
        }

        boolean allEqual() {
            return using.get(0).equals(using.get(size() - 1));
        }
    }

    static Hand of(List<Integer> values) {
        Hand hand = KNOWN.get(values);
        if (hand == null) {
            List<Integer> ascending = values.stream().sorted().toList();
            hand = new Hand(ascending, sharesOf(ascending));
            KNOWN.put(List.copyOf(values), hand);
        }
        return hand;
    }

    int size() {
        return values.size();
    }

    private static List<Share> sharesOf(List<Integer> values) {
        List<Share> shares = new ArrayList<>();
        for (int chosen = 1; chosen < 1 << values.size(); chosen++) {
            List<Integer> using = new ArrayList<>();
            List<Integer> rest = new ArrayList<>();
            for (int i = 0; i < values.size(); i++) {
                ((chosen & 1 << i) != 0 ? using : rest).add(values.get(i));
            }
            if (shares.stream().noneMatch(share -> share.using().equals(using))) {
                int sum = using.stream().mapToInt(Integer::intValue).sum();
                shares.add(new Share(List.copyOf(using), sum, of(rest)));
            }
        }
        shares.sort(Comparator.comparingInt(Share::size).reversed());
        return List.copyOf(shares);
    }
}
