package org.charkoni.deploy.bench.harness;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.charkoni.deploy.installation.Failure;

/** Listeners to one stream, each on a connection of its own. It relies on an event being one HTTP chunk. */
public final class StreamListeners implements AutoCloseable {
    private static final int TIMEOUT_MILLIS = 30_000;
    private static final int HEXADECIMAL = 16;

    private final List<Socket> sockets = new ArrayList<>();
    private final List<DataInputStream> streams = new ArrayList<>();
    private byte[] chunk = {};

    /** Adds listeners, and returns once each has the resource as it is now. */
    public void join(URI server, String path, int listeners) throws IOException {
        byte[] request = ("GET " + path + " HTTP/1.1\r\nHost: localhost\r\nAccept: text/event-stream\r\n\r\n")
                .getBytes(US_ASCII);
        for (int joined = 0; joined < listeners; joined++) {
            Socket socket = new Socket(Proxy.NO_PROXY);
            sockets.add(socket);
            socket.connect(new InetSocketAddress(server.getHost(), server.getPort()));
            socket.setSoTimeout(TIMEOUT_MILLIS);
            socket.getOutputStream().write(request);
            DataInputStream stream = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
            streams.add(stream);
            readHead(stream);
            readEvent(stream);
        }
    }

    /** Returns once every listener has the whole of one more event. */
    public void awaitEvent() throws IOException {
        for (DataInputStream stream : streams) {
            readEvent(stream);
        }
    }

    private static void readHead(DataInputStream stream) throws IOException {
        String line = readLine(stream);
        if (!line.startsWith("HTTP/1.1 200")) {
            throw new Failure("A listener was refused: " + line);
        }
        while (!line.isEmpty()) {
            line = readLine(stream);
        }
    }

    /** An event begins with its id, which tells it from a heartbeat. */
    private void readEvent(DataInputStream stream) throws IOException {
        do {
            int length = Integer.parseInt(readLine(stream), HEXADECIMAL) + "\r\n".length();
            chunk = length > chunk.length ? new byte[length] : chunk;
            stream.readFully(chunk, 0, length);
        } while (chunk[0] != 'i');
    }

    private static String readLine(DataInputStream stream) throws IOException {
        StringBuilder line = new StringBuilder();
        for (byte next = stream.readByte(); next != '\n'; next = stream.readByte()) {
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
