package org.charkoni.deploy.bench;

import java.time.Duration;

/** How much of its stated time and size a benchmark takes. */
enum Effort {
    FULL(1),
    BRIEF(10);

    private final int divisor;

    Effort(int divisor) {
        this.divisor = divisor;
    }

    int of(int full) {
        return Math.max(1, full / divisor);
    }

    /** The larger side of a comparison of growth. A trial keeps it at the usual size, since setting it up is the cost. */
    int tenTimes(int usual) {
        return of(10 * usual);
    }

    Duration seconds(int full) {
        return Duration.ofSeconds(full).dividedBy(divisor);
    }

    /** Enough for a median and a spread. */
    int rounds(int full) {
        return this == FULL ? full : 1;
    }
}
