package org.charkoni.deploy.bench.figure;

import org.jspecify.annotations.Nullable;

/** The bound that a figure should keep. */
public record Target(@Nullable Double atLeast, @Nullable Double atMost) {
    public static Target atLeast(double bound) {
        return new Target(bound, null);
    }

    public static Target atMost(double bound) {
        return new Target(null, bound);
    }

    boolean isMetBy(double value) {
        return (atLeast == null || value >= atLeast) && (atMost == null || value <= atMost);
    }
}
