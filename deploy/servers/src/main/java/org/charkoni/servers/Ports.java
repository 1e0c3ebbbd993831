package org.charkoni.servers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Finds free ports on loopback. */
public final class Ports {
    public static final String LOOPBACK = "127.0.0.1";

    // Below the range that systems use for outgoing connections, one of which could take a port before its server does.
    // A port is found seconds before its server takes it, so tests that run side by side each have a range.
    private static final int FIRST = Integer.getInteger("charkoni.firstPort", 20_000);
    private static final int LIMIT = FIRST + Integer.getInteger("charkoni.portCount", 10_000);
    private static final int ATTEMPTS = 1_000;
    private static final int CONNECT_TIMEOUT_MILLIS = 2_000;

    private static final Set<Integer> RESERVED = ConcurrentHashMap.newKeySet();

    private Ports() {}

    /** A port that is free now, and that this JVM has not handed out before. */
    public static int free() {
        return freeRun(1);
    }

    /** The first of {@code length} consecutive free ports. */
    public static int freeRun(int length) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            int first = ThreadLocalRandom.current().nextInt(FIRST, LIMIT);
            int port = first;
            while (port < first + length && RESERVED.add(port) && isFree(port)) {
                port++;
            }
            if (port == first + length) {
                return first;
            }
        }
        throw new CannotStart("No port between %d and %d is free.".formatted(FIRST, LIMIT));
    }

    /** Keeps a port that was chosen by other means from being handed out. */
    public static void reserve(int port) {
        RESERVED.add(port);
    }

    /** Binds the address and lets it go again, or throws what a server would meet there. */
    public static void probe(String host, int port) throws IOException {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(host, port));
        }
    }

    /** Whether something on loopback takes connections there. */
    public static boolean listens(int port) {
        try (Socket socket = new Socket(Proxy.NO_PROXY)) {
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), CONNECT_TIMEOUT_MILLIS);
            return true;
        } catch (IOException notYet) {
            return false;
        }
    }

    private static boolean isFree(int port) {
        try {
            probe(LOOPBACK, port);
            return true;
        } catch (IOException busy) {
            return false;
        }
    }
}
