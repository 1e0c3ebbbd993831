package org.charkoni.deploy.installation;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** When to start a program again that has ended, and when to give up on it. Times are those of a monotonic clock. */
final class Backoff {

    static final int MAX_FAILED_STARTS = 5;
    static final int MAX_RECENT_ENDS = 20;
    static final Duration RECENT = Duration.ofMinutes(15);

    private static final Duration SHORTEST = Duration.ofMillis(250);
    private static final Duration LONGEST = Duration.ofSeconds(10);
    private static final Duration STEADY = Duration.ofMinutes(1);

    private final Deque<Long> recentEnds = new ArrayDeque<>();
    private int failedStarts;
    private Duration pause = SHORTEST;

    /**
     * How long to wait before the next start, or nothing if it is hopeless.
     *
     * @param listened whether this run got as far as taking connections
     */
    Optional<Duration> afterEnd(long nanoTime, boolean listened) {
        boolean wasSteady = recentEnds.isEmpty() || nanoTime - recentEnds.getLast() > STEADY.toNanos();
        pause = wasSteady ? SHORTEST : Collections.min(List.of(pause.multipliedBy(2), LONGEST));
        failedStarts = listened ? 0 : failedStarts + 1;
        recentEnds.removeIf(end -> nanoTime - end > RECENT.toNanos());
        recentEnds.add(nanoTime);
        return failedStarts < MAX_FAILED_STARTS && recentEnds.size() < MAX_RECENT_ENDS
                ? Optional.of(pause)
                : Optional.empty();
    }
}
