package org.charkoni.http.log;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** Kafka itself is reached through the ordinary {@code kafka.*} client settings. */
@ConfigMapping(prefix = "charkoni.log")
public interface LogSettings {
    /** Of each topic, when a service creates it. A single broker, which flushes every append, is fastest with one. */
    @WithDefault("1")
    int partitions();
}
