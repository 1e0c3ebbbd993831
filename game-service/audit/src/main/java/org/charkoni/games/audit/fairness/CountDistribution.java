package org.charkoni.games.audit.fairness;

import java.util.Arrays;

/** The distribution of outcome counts under the null hypothesis, as one conditional draw for each outcome in turn. */
interface CountDistribution {

    /** The log of the probability that an outcome takes {@code taken} of the throws that earlier outcomes left. */
    double logOf(int outcome, int taken, int left);

    /** The part of the throws left that an outcome takes on average. */
    double share(int outcome);

    /** Independent throws with these probabilities: the multinomial distribution. */
    static CountDistribution ofFair(double[] probabilities, int throwCount) {
        double[] logFactorials = logFactorials(throwCount);
        double[] tails = tails(probabilities);
        return new CountDistribution() {
            @Override
            public double logOf(int outcome, int taken, int left) {
                double share = share(outcome);
                return logChoose(logFactorials, left, taken)
                        + taken * Math.log(share)
                        + (left - taken) * Math.log1p(-share);
            }

            @Override
            public double share(int outcome) {
                return probabilities[outcome] / tails[outcome];
            }
        };
    }

    /** Throws dealt at random from a pool with these counts: the multivariate hypergeometric distribution. */
    static CountDistribution ofDealt(int[] pool) {
        double[] tails = tails(Arrays.stream(pool).asDoubleStream().toArray());
        double[] logFactorials = logFactorials((int) tails[0]);
        return new CountDistribution() {
            @Override
            public double logOf(int outcome, int taken, int left) {
                return logChoose(logFactorials, pool[outcome], taken)
                        + logChoose(logFactorials, (int) tails[outcome + 1], left - taken)
                        - logChoose(logFactorials, (int) tails[outcome], left);
            }

            @Override
            public double share(int outcome) {
                return pool[outcome] == 0 ? 0 : pool[outcome] / tails[outcome];
            }
        };
    }

    /** For each outcome, its weight together with that of all later ones. */
    private static double[] tails(double[] weights) {
        double[] tails = new double[weights.length + 1];
        for (int i = weights.length - 1; i >= 0; i--) {
            tails[i] = tails[i + 1] + weights[i];
        }
        return tails;
    }

    private static double[] logFactorials(int upTo) {
        double[] logs = new double[upTo + 1];
        for (int n = 2; n <= upTo; n++) {
            logs[n] = logs[n - 1] + Math.log(n);
        }
        return logs;
    }

    private static double logChoose(double[] logFactorials, int n, int k) {
        return k < 0 || k > n ? Double.NEGATIVE_INFINITY : logFactorials[n] - logFactorials[k] - logFactorials[n - k];
    }
}
