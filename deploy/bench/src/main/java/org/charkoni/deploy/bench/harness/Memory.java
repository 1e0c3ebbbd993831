package org.charkoni.deploy.bench.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.time.Duration;
import org.charkoni.deploy.installation.Failure;
import org.charkoni.deploy.installation.HealthReport;

/** How much memory a service holds. */
public final class Memory {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private Memory() {}

    /** What its latest full collection left, by its own metrics. */
    public static double liveHeapMebibytes(URI service) throws IOException {
        double bytes = HealthReport.metric(service, "jvm_gc_live_data_size_bytes", TIMEOUT)
                .orElseThrow(() -> new Failure(service + " does not report its heap."));
        return bytes / (1 << 20);
    }

    public static double residentMebibytes(long pid) throws IOException {
        Process ps = new ProcessBuilder("ps", "-o", "rss=", "-p", Long.toString(pid)).start();
        try (InputStream kibibytes = ps.getInputStream()) {
            return Double.parseDouble(new String(kibibytes.readAllBytes(), UTF_8).strip()) / 1024;
        }
    }
}
