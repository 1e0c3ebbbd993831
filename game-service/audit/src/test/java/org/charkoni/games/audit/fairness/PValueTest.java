package org.charkoni.games.audit.fairness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PValueTest {

    private static final double[] COIN = {0.5, 0.5};
    private static final double[] FOUR_COWRIES = {1 / 16.0, 4 / 16.0, 6 / 16.0, 4 / 16.0, 1 / 16.0};

    @Test
    void nineHeadsInTenIsTheTwoSidedBinomialTail() {
        PValue p = PValue.againstFair(new int[] {9, 1}, COIN);

        assertThat(p.value()).isCloseTo(22 / 1024.0, within(1e-12));
        assertThat(p.simulations()).isZero();
    }

    @Test
    void theLikeliestCountsHaveAValueOfOne() {
        assertThat(PValue.againstFair(new int[] {1, 4, 6, 4, 1}, FOUR_COWRIES).value())
                .isCloseTo(1, within(1e-9));
        assertThat(PValue.againstFair(new int[5], FOUR_COWRIES).value()).isEqualTo(1);
    }

    @Test
    void fishersTeaTasterGetsThirtyFourInSeventy() {
        assertThat(PValue.againstOthers(new int[] {3, 1}, new int[] {1, 3}).value())
                .isCloseTo(34 / 70.0, within(1e-12));
    }

    @Test
    void anOutcomeThatNobodyThrewChangesNothing() {
        assertThat(PValue.againstOthers(new int[] {0, 3, 1, 0}, new int[] {0, 1, 3, 0})
                        .value())
                .isCloseTo(34 / 70.0, within(1e-12));
    }

    /** Empty outcomes force the simulation on counts whose exact value is known. */
    @Test
    void theSimulationAgreesWithTheExactValueAndWithItself() {
        PValue exact = PValue.againstOthers(new int[] {40, 25, 15}, new int[] {100, 110, 90});
        int[] seen = {40, 0, 25, 0, 15, 0, 0};
        int[] others = {100, 0, 110, 0, 90, 0, 0};
        PValue simulated = PValue.againstOthers(seen, others);

        assertThat(exact.simulations()).isZero();
        assertThat(simulated.simulations()).isPositive();
        assertThat(simulated.value()).isCloseTo(exact.value(), withinPercentage(20));
        assertThat(PValue.againstOthers(seen, others)).isEqualTo(simulated);
    }

    @Test
    void fairThrowsFallBelowOneInTenAboutOnceInTen() {
        Random random = new Random(1);
        int low = 0;
        for (int player = 0; player < 300; player++) {
            int[] seen = new int[5];
            random.ints(120, 0, 16).forEach(shells -> seen[Integer.bitCount(shells)]++);
            low += PValue.againstFair(seen, FOUR_COWRIES).value() < 0.1 ? 1 : 0;
        }
        assertThat(low).isBetween(18, 44);
    }
}
