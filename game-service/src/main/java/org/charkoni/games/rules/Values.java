package org.charkoni.games.rules;

import java.util.Arrays;
import java.util.List;

/** Thrown values, compared as ints. Every action compares several, and the lists' own methods are slow at it. */
public final class Values {
    private final int[] values;

    Values(List<Integer> values) {
        this.values = values.stream().mapToInt(Integer::intValue).toArray();
    }

    /** The same values in the same order. */
    public static boolean same(List<Integer> some, List<Integer> others) {
        if (some.size() != others.size()) {
            return false;
        }
        for (int i = 0; i < some.size(); i++) {
            if (!some.get(i).equals(others.get(i))) {
                return false;
            }
        }
        return true;
    }

    public static List<Integer> joined(List<Integer> first, List<Integer> then) {
        if (first.isEmpty()) {
            return then;
        }
        if (then.size() == 1 && first.size() <= 2) {
            return first.size() == 1
                    ? List.of(first.get(0), then.get(0))
                    : List.of(first.get(0), first.get(1), then.get(0));
        }
        Integer[] all = new Integer[first.size() + then.size()];
        Arrays.setAll(all, i -> i < first.size() ? first.get(i) : then.get(i - first.size()));
        return List.of(all);
    }

    boolean contains(int wanted) {
        for (int value : values) {
            if (value == wanted) {
                return true;
            }
        }
        return false;
    }

    boolean containsAll(List<Integer> wanted) {
        for (int i = 0; i < wanted.size(); i++) {
            if (!contains(wanted.get(i))) {
                return false;
            }
        }
        return true;
    }
}
