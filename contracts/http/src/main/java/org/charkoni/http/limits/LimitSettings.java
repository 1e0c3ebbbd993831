package org.charkoni.http.limits;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** The bounds on load. Each holds for one instance. */
@ConfigMapping(prefix = "charkoni.limits")
public interface LimitSettings {
    /** Reads being worked on at once. With the writes, they must be fewer than the worker threads. */
    @WithDefault("512")
    int readsInFlight();

    /** Counted apart from the reads, so that writes waiting for the log cannot crowd those out. */
    @WithDefault("256")
    int writesInFlight();

    /** The bodies of the writes in flight, together. Parsed, they take several times as much of the heap. */
    @WithDefault("24")
    int mebibytesInFlight();

    /** What one token may keep up for ever. */
    @WithDefault("200")
    int writesPerSecond();

    /** What one token may write at any speed, after a rest. */
    @WithDefault("2000")
    int writesInBurst();

    /** A game with this many records takes no more play. */
    @WithDefault("50000")
    int recordsInGame();
}
