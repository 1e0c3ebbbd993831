package org.charkoni.contracts.log;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongSupplier;

/** Queues an instance's commands per stream, so that they do not race each other. An idle stream costs nothing. */
final class Turnstile {
    private record Queue(ReentrantLock lock, int length) {}

    private final Map<UUID, Queue> queues = new ConcurrentHashMap<>();

    long inTurn(UUID stream, Deadline deadline, LongSupplier work) {
        ReentrantLock lock = queues.merge(
                        stream,
                        new Queue(new ReentrantLock(true), 1),
                        (queue, ignored) -> new Queue(queue.lock(), queue.length() + 1))
                .lock();
        try {
            if (!lock.tryLock(deadline.nanosLeft(), TimeUnit.NANOSECONDS)) {
                throw new Unavailable("Earlier requests are still waiting for the log.").raised();
            }
            try {
                return work.getAsLong();
            } finally {
                lock.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unavailable("The service is stopping.").raised();
        } finally {
            queues.computeIfPresent(
                    stream, (key, queue) -> queue.length() == 1 ? null : new Queue(lock, queue.length() - 1));
        }
    }
}
