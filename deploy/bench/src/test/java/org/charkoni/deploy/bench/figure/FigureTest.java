package org.charkoni.deploy.bench.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.charkoni.contracts.json.Json;
import org.junit.jupiter.api.Test;

class FigureTest {
    @Test
    void theRatioIsTheMedianOfEachRoundsOwn() {
        Figure figure = Figure.paired(
                "actions", "/s", Target.atLeast(0.5), List.of(10.0, 30.0, 20.0), List.of(100.0, 50.0, 50.0));

        assertThat(figure.ratio()).isEqualTo(0.4);
        assertThat(figure.holds()).isFalse();
        assertThat(FigureText.of(figure)).contains("0.4 (0.1 to 0.6)", "MISSES");
    }

    @Test
    void aTargetThatNamesAMeasurementIgnoresTheRatio() {
        Figure figure = Figure.paired("freshness", "ms", Target.atMost(100, "p99Ms"), List.of(30.0), List.of(0.1));

        assertThat(figure.with("p99Ms", 99).holds()).isTrue();
        assertThat(FigureText.of(figure.with("p99Ms", 101)))
                .contains("ratio 300", "p99Ms MISSES the target of at most 100");
    }

    @Test
    void theSidesTakeTurnsToGoFirst() throws Exception {
        StringBuilder order = new StringBuilder();

        Figure figure = Figure.interleaved(
                "latency",
                "ms",
                Target.atMost(2),
                3,
                () -> {
                    order.append("ours ");
                    return 2;
                },
                () -> {
                    order.append("bare ");
                    return 1;
                });

        assertThat(order).hasToString("ours bare bare ours ours bare ");
        assertThat(Json.MAPPER.writeValueAsString(figure)).contains("\"ratio\":2.0", "\"holds\":true");
    }
}
