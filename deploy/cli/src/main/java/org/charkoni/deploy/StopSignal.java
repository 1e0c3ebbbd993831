package org.charkoni.deploy;

import java.util.concurrent.CompletableFuture;
import java.util.function.IntSupplier;

/** Turns Ctrl-C and SIGTERM into an interrupt, so that a command cleans up by its ordinary try-with-resources. */
final class StopSignal {
    private static volatile boolean received;

    private StopSignal() {}

    /** Runs {@code work} on this thread. The JVM does not exit until it has returned. */
    static int interrupting(IntSupplier work) {
        Thread worker = Thread.currentThread();
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            received = true;
            worker.interrupt();
            done.join();
        }));
        try {
            return work.getAsInt();
        } finally {
            done.complete(true);
        }
    }

    static boolean wasReceived() {
        return received;
    }
}
