package org.charkoni.deploy.bench.figure;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One result. Unless the target names a measurement, it is for the ratio, or for our own figure if there is no baseline.
 *
 * @param ratios ours over the baseline's, round by round
 * @param also whatever else was measured on the way, by a name that carries its unit
 */
public record Figure(
        @JsonIgnore String name,
        String unit,
        Spread ours,
        @Nullable Spread baseline,
        @Nullable Spread ratios,
        Target target,
        Map<String, Double> also) {
    /** One round of one side, giving its figure. */
    public interface Trial {
        double run() throws IOException, InterruptedException;
    }

    /** The sides take turns to go first, so that a machine that drifts favours neither. */
    public static Figure interleaved(String name, String unit, Target target, int rounds, Trial ours, Trial baseline)
            throws IOException, InterruptedException {
        List<Double> own = new ArrayList<>();
        List<Double> bare = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            if (round % 2 == 0) {
                own.add(ours.run());
                bare.add(baseline.run());
            } else {
                bare.add(baseline.run());
                own.add(ours.run());
            }
        }
        return paired(name, unit, target, own, bare);
    }

    /** From samples that were taken side by side. */
    public static Figure paired(String name, String unit, Target target, List<Double> ours, List<Double> baseline) {
        List<Double> ratios = IntStream.range(0, ours.size())
                .mapToObj(round -> ours.get(round) / baseline.get(round))
                .toList();
        return new Figure(name, unit, Spread.of(ours), Spread.of(baseline), Spread.of(ratios), target, Map.of());
    }

    public static Figure alone(String name, String unit, Target target, List<Double> samples) {
        return new Figure(name, unit, Spread.of(samples), null, null, target, Map.of());
    }

    public Figure with(String what, double value) {
        Map<String, Double> more = new LinkedHashMap<>(also);
        more.put(what, value);
        return new Figure(name, unit, ours, baseline, ratios, target, more);
    }

    @JsonProperty
    public @Nullable Double ratio() {
        return ratios == null ? null : ratios.median();
    }

    @JsonProperty
    public boolean holds() {
        String measurement = target.on();
        if (measurement != null) {
            return target.isMetBy(also.getOrDefault(measurement, Double.NaN));
        }
        return target.isMetBy(ratios == null ? ours.median() : ratios.median());
    }
}
