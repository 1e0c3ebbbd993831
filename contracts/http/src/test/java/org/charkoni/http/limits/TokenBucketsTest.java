package org.charkoni.http.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TokenBucketsTest {
    private static final long SECOND = 1_000_000_000;

    private final TokenBuckets buckets = new TokenBuckets(200, 2_000);

    @Test
    void aBotAtAHundredActionsASecondPlaysForAnHour() {
        assertThat(taken("bot", 360_000, 0, SECOND / 100)).isEqualTo(360_000);
    }

    @Test
    void aRunawayGetsItsBurstAndThenTheRateAndHoldsUpNobodyElse() {
        assertThat(taken("runaway", 5_000, 0, 0)).isEqualTo(2_000);
        assertThat(taken("runaway", 5_000, SECOND, 0)).isEqualTo(200);
        assertThat(taken("another", 10, SECOND, 0)).isEqualTo(10);
    }

    @Test
    void aLongRestEarnsOneBurstAndNoMore() {
        taken("rested", 1, 0, 0);

        assertThat(taken("rested", 5_000, 3_600 * SECOND, 0)).isEqualTo(2_000);
    }

    private long taken(String name, int tries, long from, long apart) {
        return LongStream.range(0, tries)
                .filter(i -> buckets.take(name, from + i * apart))
                .count();
    }
}
