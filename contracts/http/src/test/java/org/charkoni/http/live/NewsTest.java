package org.charkoni.http.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Topic;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NewsTest {
    private final News news = new News();
    private final UUID club = UUID.randomUUID();
    private final Watch watch = new Watch(news);

    @BeforeEach
    void watchTheClub() {
        watch.on(club);
    }

    @Test
    void aBatchOutdatesOnlyWhatWatchesItsStreams() {
        news.applied(batch(Topic.LEAGUE, UUID.randomUUID()));
        assertThat(watch.sawNoChange()).isTrue();

        news.applied(batch(Topic.LEAGUE, club));
        assertThat(watch.sawNoChange()).isFalse();
    }

    @Test
    void anyTextOutdatesEverything() {
        news.applied(batch(Topic.PERSONAL, UUID.randomUUID()));

        assertThat(watch.sawNoChange()).isFalse();
    }

    @Test
    void soDoesBeginningToFollow() {
        news.resumed();

        assertThat(watch.sawNoChange()).isFalse();
    }

    private static Batch batch(Topic topic, UUID key) {
        return new Batch(new Partition(topic, "id", 0, 1), List.of(new RawRecord(0, key.toString(), null)));
    }
}
