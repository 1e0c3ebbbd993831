package org.charkoni.contracts.log;

import java.time.Duration;

/** The moment at which a request stops waiting and answers 503. */
public record Deadline(long nanoTime) {
    /** The producer's own time-outs fit inside this. */
    private static final Duration PATIENCE = Duration.ofSeconds(6);

    public static Deadline forRequest() {
        return new Deadline(System.nanoTime()).plus(PATIENCE);
    }

    public Deadline plus(Duration more) {
        return new Deadline(nanoTime + more.toNanos());
    }

    public long nanosLeft() {
        return Math.max(0, nanoTime - System.nanoTime());
    }
}
