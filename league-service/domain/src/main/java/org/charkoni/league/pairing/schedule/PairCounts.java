package org.charkoni.league.pairing.schedule;

/** A count for each pair of entries, at a byte a pair: 12 MB for 5,000 entries, and enough for 255 rounds. */
public final class PairCounts {
    private final byte[] counts;

    public PairCounts(int entries) {
        counts = new byte[entries * (entries + 1) / 2];
    }

    private PairCounts(byte[] counts) {
        this.counts = counts;
    }

    PairCounts copy() {
        return new PairCounts(counts.clone());
    }

    public int get(int a, int b) {
        return Byte.toUnsignedInt(counts[index(a, b)]);
    }

    public void add(int a, int b, int change) {
        int index = index(a, b);
        counts[index] = (byte) (counts[index] + change);
    }

    private static int index(int a, int b) {
        int high = Math.max(a, b);
        return high * (high + 1) / 2 + Math.min(a, b);
    }
}
