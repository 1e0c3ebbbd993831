package org.charkoni.deploy.bench.figure;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * The bound that a figure should keep.
 *
 * @param on one of the figure's further measurements, if the bound is on that
 */
public record Target(
        @Nullable Double atLeast,
        @Nullable Double atMost,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String on) {
    public static Target atLeast(double bound) {
        return new Target(bound, null, null);
    }

    public static Target atMost(double bound) {
        return new Target(null, bound, null);
    }

    public static Target atMost(double bound, String measurement) {
        return new Target(null, bound, measurement);
    }

    boolean isMetBy(double value) {
        return (atLeast == null || value >= atLeast) && (atMost == null || value <= atMost);
    }
}
