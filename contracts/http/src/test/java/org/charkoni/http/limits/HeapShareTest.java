package org.charkoni.http.limits;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeapShareTest {
    private final HeapShare share = new HeapShare(1_000);
    private final Cache<String, Long> weighed = share.cache((name, bytes) -> bytes);

    @Test
    void aCacheHoldsAsManyAsFitItsShare() {
        Cache<Integer, String> alike = share.cache(100);
        IntStream.range(0, 50).forEach(number -> {
            alike.put(number, "kept");
            weighed.put("club " + number, 200L);
        });

        assertThat(alike.asMap()).hasSize(10);
        assertThat(weighed.asMap()).hasSize(5);
    }

    @Test
    void anEntryPastTheShareIsKeptWithSmallOnesButNotWithAnother() {
        weighed.put("nationals", 5_000_000_000L);
        weighed.put("club night", 200L);
        assertThat(weighed.asMap()).containsOnlyKeys("nationals", "club night");

        weighed.put("world cup", 2_000L);
        assertThat(weighed.asMap().values()).filteredOn(bytes -> bytes > 1_000).hasSize(1);
    }
}
