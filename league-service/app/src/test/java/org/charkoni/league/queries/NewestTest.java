package org.charkoni.league.queries;

import static org.assertj.core.api.Assertions.assertThat;

import org.charkoni.http.limits.HeapShare;
import org.junit.jupiter.api.Test;

class NewestTest {
    private final Newest<String, String> newest = new Newest<>(new HeapShare(5_000), String::length);

    @Test
    void eachVersionIsMadeOnce() {
        assertThat(newest.get("cup", 1, () -> "first")).isEqualTo("first");
        assertThat(newest.get("cup", 1, () -> "again")).isEqualTo("first");
        assertThat(newest.get("cup", 2, () -> "second")).isEqualTo("second");
        assertThat(newest.get("plate", 2, () -> "another")).isEqualTo("another");
    }

    @Test
    void anOlderVersionIsAnsweredAndPushesNothingOut() {
        newest.get("cup", 2, () -> "second");

        assertThat(newest.get("cup", 1, () -> "first")).isEqualTo("first");
        assertThat(newest.get("cup", 2, () -> "again")).isEqualTo("second");
    }

    @Test
    void aValueThatNoLongerHoldsIsReplaced() {
        newest.get("cup", 1, () -> "old names");

        assertThat(newest.get("cup", 1, "new names"::equals, () -> "new names")).isEqualTo("new names");
        assertThat(newest.get("cup", 1, () -> "again")).isEqualTo("new names");
    }

    @Test
    void aFullCacheStillKeepsANewVersion() {
        for (long version = 1; version <= 50; version++) {
            String made = "version %d".formatted(version);
            newest.get("cup", version, () -> made);

            assertThat(newest.get("cup", version, () -> "again")).isEqualTo(made);
        }
    }
}
