package org.charkoni.http.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each value is its own size. */
class RecentTest {
    private final Recent<Integer, Long> recent = new Recent<>(new HeapShare(100), bytes -> bytes);

    @Test
    void whatWasUsedLongestAgoMakesRoom() {
        IntStream.range(0, 5).forEach(key -> recent.put(key, 20L));
        recent.get(0);

        recent.put(5, 30L);

        assertThat(keptAmong(6)).containsExactly(0, 3, 4, 5);
    }

    @Test
    void aValuePastTheShareGetsIntoAFullCacheAndLeavesRoomForSmallOnesOnly() {
        IntStream.range(0, 10).forEach(key -> recent.put(key, 10L));
        IntStream.range(0, 100).forEach(read -> recent.get(read % 10));

        recent.put(10, 120L);
        assertThat(keptAmong(12)).containsExactly(8, 9, 10);

        recent.put(11, 120L);
        assertThat(keptAmong(12)).containsExactly(11);
    }

    @Test
    void aValueThatIsReplacedCountsOnce() {
        recent.put(0, 40L);
        IntStream.range(0, 10).forEach(again -> recent.put(1, 60L));

        assertThat(keptAmong(2)).containsExactly(0, 1);
    }

    @Test
    void aMergeKeepsWhatIsChosen() {
        assertThat(recent.merge(0, 20L, Math::max)).isEqualTo(20);
        assertThat(recent.merge(0, 10L, Math::max)).isEqualTo(20);
        assertThat(recent.merge(0, 30L, Math::max)).isEqualTo(30);
        assertThat(recent.get(0)).isEqualTo(30);
    }

    private List<Integer> keptAmong(int keys) {
        return IntStream.range(0, keys)
                .boxed()
                .filter(key -> recent.get(key) != null)
                .toList();
    }
}
