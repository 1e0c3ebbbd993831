package org.charkoni.http.live;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** The bounds on Server-Sent Events. */
@ConfigMapping(prefix = "charkoni.streams")
public interface StreamSettings {
    /** Streams open at once on this instance. */
    @WithDefault("4000")
    int limit();

    /** Keeps proxies from closing a quiet stream, and shows up a listener who has gone. */
    @WithDefault("15s")
    Duration heartbeat();

    /** A listener who takes longer over one event is dropped. */
    @WithDefault("60s")
    Duration patience();

    /** A stream opened with credentials ends after this, so that they are checked again when it resumes. */
    @WithDefault("5m")
    Duration recheck();
}
