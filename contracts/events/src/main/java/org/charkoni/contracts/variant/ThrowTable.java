package org.charkoni.contracts.variant;

import java.util.List;
import org.charkoni.contracts.json.Keyword;

/**
 * What is thrown, and what it is worth.
 *
 * @param count how many cowries or dice
 * @param values for cowries, the value of 0, 1, 2 … mouths up; for dice, the faces of one die
 * @param graces the values that earn another throw
 * @param entryValues the values that bring a waiting piece on to the board
 */
public record ThrowTable(
        String id, Kind kind, int count, List<Integer> values, List<Integer> graces, List<Integer> entryValues) {

    /** Cowries give one value between them; each die gives a value of its own. */
    public enum Kind implements Keyword {
        COWRIES,
        DICE
    }

    /** The chance of {@code values().get(index)}, from fair cowries or from one fair die. */
    public double probability(int index) {
        if (kind == Kind.DICE) {
            return 1.0 / values.size();
        }
        double ways = 1;
        for (int i = 0; i < index; i++) {
            ways = ways * (count - i) / (i + 1);
        }
        return ways / (1 << count);
    }
}
