package org.charkoni.contracts.thread;

import java.time.Duration;

/** A background thread that works until it is interrupted, and never keeps the JVM alive. */
public final class Daemon {
    /** Ends by being interrupted, or by returning. */
    public interface Work {
        void run() throws InterruptedException;
    }

    private final Thread thread;

    public Daemon(String name, Work work) {
        thread = new Thread(
                () -> {
                    try {
                        work.run();
                    } catch (InterruptedException stopped) {
                        Thread.currentThread().interrupt();
                    }
                },
                name);
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    /** Returns at once. */
    public void stop() {
        thread.interrupt();
    }

    public void awaitEnd(Duration atMost) throws InterruptedException {
        thread.join(atMost.toMillis());
    }
}
