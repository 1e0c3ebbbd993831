package org.charkoni.contracts.game;

/** One piece's share of a move, in steps of its own route. */
public record Part(int from, int to) implements Comparable<Part> {
    @Override
    public int compareTo(Part other) {
        return from != other.from ? Integer.compare(from, other.from) : Integer.compare(to, other.to);
    }
}
