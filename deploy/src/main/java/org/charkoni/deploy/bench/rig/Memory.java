package org.charkoni.deploy.bench.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import org.charkoni.deploy.installation.Failure;

/** How much memory a service holds. */
public final class Memory {
    private static final String LIVE = "jvm_gc_live_data_size_bytes ";

    private Memory() {}

    /** What its latest full collection left, by its own metrics. */
    public static double liveHeapMebibytes(URI service) throws IOException {
        URLConnection metrics = service.resolve("/q/metrics").toURL().openConnection(Proxy.NO_PROXY);
        metrics.setRequestProperty("Accept", "text/plain");
        try (InputStream in = metrics.getInputStream()) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(LIVE))
                    .mapToDouble(line -> Double.parseDouble(line.substring(LIVE.length())) / (1 << 20))
                    .findFirst()
                    .orElseThrow(() -> new Failure(service + " does not report its heap."));
        }
    }

    public static double residentMebibytes(long pid) throws IOException {
        Process ps = new ProcessBuilder("ps", "-o", "rss=", "-p", Long.toString(pid)).start();
        try (InputStream kibibytes = ps.getInputStream()) {
            return Double.parseDouble(new String(kibibytes.readAllBytes(), UTF_8).strip()) / 1024;
        }
    }
}
