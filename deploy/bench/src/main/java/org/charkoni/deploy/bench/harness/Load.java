package org.charkoni.deploy.bench.harness;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.charkoni.deploy.installation.Failure;

/** Clients that each send their next request as soon as the last is answered. */
public final class Load {
    /** What one client sends. It may use the connection for whatever it needs first, which is not counted as an answer. */
    public interface Client {
        byte[] nextRequest(KeepAliveConnection connection) throws IOException;
    }

    private Load() {}

    /** Answers a second, of all the clients together. */
    public static double rate(URI server, List<? extends Client> clients, Duration time) throws InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(clients.size());
        try {
            long began = System.nanoTime();
            List<Callable<Integer>> work = new ArrayList<>();
            clients.forEach(client -> work.add(
                    () -> millisUntil(began + time.toNanos(), server, client).size()));
            long answers = 0;
            for (Future<Integer> done : threads.invokeAll(work)) {
                answers += done.get();
            }
            return answers * 1e9 / (System.nanoTime() - began);
        } catch (ExecutionException e) {
            throw new Failure("A client failed: " + e.getMessage(), e);
        } finally {
            threads.shutdownNow();
        }
    }

    /** How long each answer took one client that is alone. */
    public static List<Double> millis(URI server, Client client, Duration time)
            throws IOException, InterruptedException {
        return millisUntil(System.nanoTime() + time.toNanos(), server, client);
    }

    private static List<Double> millisUntil(long endNanoTime, URI server, Client client)
            throws IOException, InterruptedException {
        List<Double> millis = new ArrayList<>();
        try (KeepAliveConnection connection = new KeepAliveConnection(server)) {
            do {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                millis.add(connection.millis(client.nextRequest(connection)));
            } while (System.nanoTime() - endNanoTime < 0);
        }
        return millis;
    }
}
