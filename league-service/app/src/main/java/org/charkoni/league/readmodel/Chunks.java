package org.charkoni.league.readmodel;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts a long list into parts that one statement can take as parameters, and one session can hold. */
public final class Chunks {
    private static final int SIZE = 500;

    private Chunks() {}

    public static <T> Stream<List<T>> of(List<T> all) {
        return IntStream.iterate(0, start -> start < all.size(), start -> start + SIZE)
                .mapToObj(start -> all.subList(start, Math.min(all.size(), start + SIZE)));
    }
}
