package org.charkoni.deploy.installation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BackoffTest {

    private final Backoff backoff = new Backoff();

    @Test
    void thePauseDoublesUpToTenSecondsAndIsForgottenAfterASteadyMinute() {
        assertThat(IntStream.range(0, 8)
                        .mapToObj(second -> end(second, true).orElseThrow().toMillis()))
                .containsExactly(250L, 500L, 1_000L, 2_000L, 4_000L, 8_000L, 10_000L, 10_000L);
        assertThat(end(70, true)).contains(Duration.ofMillis(250));
    }

    @Test
    void fiveStartsInARowThatNeverListenAreHopelessHoweverSlowly() {
        IntStream.range(0, 4)
                .forEach(hour -> assertThat(end(hour * 3600, false)).isPresent());
        assertThat(end(4 * 3600, true)).isPresent();
        IntStream.range(5, 9)
                .forEach(hour -> assertThat(end(hour * 3600, false)).isPresent());

        assertThat(end(9 * 3600, false)).isEmpty();
    }

    @Test
    void twentyEndsInAQuarterOfAnHourAreHopelessButOneAMinuteIsNot() {
        IntStream.range(0, 100)
                .forEach(minute -> assertThat(end(minute * 60, true)).isPresent());
        IntStream.range(0, 19)
                .forEach(crash -> assertThat(end(10_000 + crash * 30, true)).isPresent());

        assertThat(end(10_600, true)).isEmpty();
    }

    private Optional<Duration> end(int second, boolean listened) {
        return backoff.afterEnd(TimeUnit.SECONDS.toNanos(second), listened);
    }
}
