package org.charkoni.contracts.kafka;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** How far this instance's store has read one partition. Wakes each waiter once, when its offset is reached. */
final class OffsetTracker {
    private final NavigableMap<Long, CompletableFuture<Void>> waiting = new TreeMap<>();
    private long nextOffset;

    void advanceTo(long offset) {
        // Outside the lock, since the waiters go on with their work in this thread.
        takeWaitersUpTo(offset).forEach(waiter -> waiter.complete(null));
    }

    private synchronized List<CompletableFuture<Void>> takeWaitersUpTo(long offset) {
        nextOffset = Math.max(nextOffset, offset);
        Map<Long, CompletableFuture<Void>> reached = waiting.headMap(nextOffset, true);
        List<CompletableFuture<Void>> waiters = List.copyOf(reached.values());
        reached.clear();
        return waiters;
    }

    /** Completes once the store has every record before {@code offset}. */
    synchronized CompletableFuture<Void> reaching(long offset) {
        if (offset <= nextOffset) {
            return CompletableFuture.completedFuture(null);
        }

        return waiting.computeIfAbsent(offset, key -> new CompletableFuture<>());
    }

    synchronized boolean isAwaited() {
        return !waiting.isEmpty();
    }

    synchronized long nextOffset() {
        return nextOffset;
    }
}
