package org.charkoni.contracts.kafka;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** How far this instance's store has read one partition. Wakes each waiter once, when its offset is reached. */
public final class OffsetTracker {
    private final NavigableMap<Long, CompletableFuture<Void>> waiting = new TreeMap<>();
    private long nextOffset;

    /** Backwards too, if the store has lost commits. The waiters then wait for it to get there again. */
    void moveTo(long offset) {
        takeWaitersUpTo(offset).forEach(waiter -> waiter.complete(null));
    }

    private synchronized List<CompletableFuture<Void>> takeWaitersUpTo(long offset) {
        nextOffset = offset;
        Map<Long, CompletableFuture<Void>> reached = waiting.headMap(offset, true);
        List<CompletableFuture<Void>> waiters = List.copyOf(reached.values());
        reached.clear();
        return waiters;
    }

    /** Completes once the store has every record before {@code offset}. */
    public synchronized CompletableFuture<Void> reaching(long offset) {
        return offset <= nextOffset
                ? CompletableFuture.completedFuture(null)
                : waiting.computeIfAbsent(offset, key -> new CompletableFuture<>());
    }

    synchronized boolean isAwaited() {
        return !waiting.isEmpty();
    }

    synchronized long nextOffset() {
        return nextOffset;
    }
}
