package org.charkoni.contracts.thread;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Wakes one thread. Any number of rings since it last woke count as one. */
public final class WakeUpSignal {
    private final Semaphore rings = new Semaphore(0);

    /** Never blocks. */
    public void ring() {
        rings.release();
    }

    public void await(Duration atMost) throws InterruptedException {
        if (rings.tryAcquire(atMost.toMillis(), TimeUnit.MILLISECONDS)) {
            rings.drainPermits();
        }
    }
}
