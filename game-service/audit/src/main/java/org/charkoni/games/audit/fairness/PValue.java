package org.charkoni.games.audit.fairness;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/**
 * The probability of counts no likelier than those seen. Against fair throws this is the exact multinomial test, and
 * against other throws Fisher's exact test. Where the counts can fall in too many ways to list, it is simulated.
 */
@Schema(description = "How often chance alone gives counts as unlikely as these")
public record PValue(
        @Schema(description = "From 0 to 1. The smaller, the harder the counts are to explain by chance")
        double value,

        @Schema(description = "How many trials were simulated, always with the same seed; 0 if the value is exact")
        int simulations) {

    private static final int MAX_LISTED = 100_000;
    private static final int MAX_SIMULATIONS = 99_999;

    /** Besag and Clifford's rule: stopping at so many hits leaves an error of about 7 per cent of the value. */
    private static final int ENOUGH_HITS = 200;

    private static final long SEED = 25;

    /** Counts that are equally likely must not be told apart by rounding. */
    private static final double TOLERANCE = 1e-7;

    static PValue againstFair(int[] seen, double[] probabilities) {
        return of(
                seen, CountDistribution.ofFair(probabilities, IntStream.of(seen).sum()));
    }

    static PValue againstOthers(int[] seen, int[] others) {
        int[] pool =
                IntStream.range(0, seen.length).map(i -> seen[i] + others[i]).toArray();
        return of(seen, CountDistribution.ofDealt(pool));
    }

    private static PValue of(int[] seen, CountDistribution distribution) {
        int total = IntStream.of(seen).sum();
        // The last outcome takes whatever is left.
        int free = seen.length - 1;
        double bar = TOLERANCE;
        double ways = 1;
        int left = total;
        for (int outcome = 0; outcome < free; outcome++) {
            bar += distribution.logOf(outcome, seen[outcome], left);
            left -= seen[outcome];
            ways *= (total + outcome + 1.0) / (outcome + 1);
        }
        Trial trial = new Trial(distribution, free, bar);
        return ways <= MAX_LISTED ? new PValue(Math.min(1, trial.listed(0, total, 0)), 0) : trial.simulated(total);
    }

    /** {@code bar} is the log of the probability of the counts seen. */
    private record Trial(CountDistribution distribution, int free, double bar) {

        double listed(int outcome, int left, double soFar) {
            if (outcome == free || soFar <= bar) {
                return soFar <= bar ? Math.exp(soFar) : 0;
            }
            double sum = 0;
            for (int taken = 0; taken <= left; taken++) {
                sum += listed(outcome + 1, left - taken, soFar + distribution.logOf(outcome, taken, left));
            }
            return sum;
        }

        PValue simulated(int total) {
            SplittableRandom random = new SplittableRandom(SEED);
            int hits = 0;
            for (int run = 1; run <= MAX_SIMULATIONS; run++) {
                double log = 0;
                int left = total;
                for (int outcome = 0; outcome < free; outcome++) {
                    int taken = drawn(outcome, left, random.nextDouble());
                    log += distribution.logOf(outcome, taken, left);
                    left -= taken;
                }
                if (log <= bar && ++hits == ENOUGH_HITS) {
                    return new PValue((double) hits / run, run);
                }
            }
            return new PValue((hits + 1.0) / (MAX_SIMULATIONS + 1), MAX_SIMULATIONS);
        }

        /** Walks out from the mean, so that the steps grow only with the root of the number of throws. */
        private int drawn(int outcome, int left, double uniform) {
            int mean = (int) Math.round(left * distribution.share(outcome));
            double rest = uniform;
            for (int step = 0; step <= 2 * left; step++) {
                int taken = mean + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
                rest -= Math.exp(distribution.logOf(outcome, taken, left));
                if (rest < 0) {
                    return taken;
                }
            }
            return mean;
        }
    }
}
