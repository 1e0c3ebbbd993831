package org.charkoni.deploy.bench.figure;

import java.util.Collections;
import java.util.List;

/** The median of some samples, and their range. */
public record Spread(double median, double low, double high) {
    public static Spread of(List<Double> samples) {
        return new Spread(quantile(samples, 0.5), Collections.min(samples), Collections.max(samples));
    }

    /** Interpolates between the two nearest samples. */
    public static double quantile(List<Double> samples, double share) {
        double[] sorted =
                samples.stream().mapToDouble(Double::doubleValue).sorted().toArray();
        double position = share * (sorted.length - 1);
        int below = (int) position;
        return sorted[below] + (position - below) * (sorted[Math.min(below + 1, sorted.length - 1)] - sorted[below]);
    }
}
