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

class ChangeNotifierTest {
    private final ChangeNotifier changeNotifier = new ChangeNotifier();
    private final UUID club = UUID.randomUUID();
    private final Dependencies dependencies = new Dependencies(changeNotifier);

    @BeforeEach
    void watchTheClub() {
        dependencies.on(club);
    }

    @Test
    void aBatchOutdatesOnlyWhatWatchesItsStreams() {
        changeNotifier.applied(batch(Topic.LEAGUE, UUID.randomUUID()));
        assertThat(dependencies.sawNoChange()).isTrue();

        changeNotifier.applied(batch(Topic.LEAGUE, club));
        assertThat(dependencies.sawNoChange()).isFalse();
    }

    @Test
    void aTextOutdatesOnlyWhatDependsOnTheStreamThatCitesIt() {
        changeNotifier.applied(textCitedBy(UUID.randomUUID()));
        assertThat(dependencies.sawNoChange()).isTrue();

        changeNotifier.applied(textCitedBy(club));
        assertThat(dependencies.sawNoChange()).isFalse();
    }

    @Test
    void aTextThatNamesNoStreamOutdatesEverything() {
        changeNotifier.applied(batch(Topic.PERSONAL, UUID.randomUUID()));

        assertThat(dependencies.sawNoChange()).isFalse();
    }

    @Test
    void soDoesBeginningToFollow() {
        changeNotifier.resumed();

        assertThat(dependencies.sawNoChange()).isFalse();
    }

    private static Batch batch(Topic topic, UUID key) {
        return new Batch(new Partition(topic, "id", 0, 1), List.of(new RawRecord(0, key.toString(), null)));
    }

    private static Batch textCitedBy(UUID stream) {
        return new Batch(
                new Partition(Topic.PERSONAL, "id", 0, 1),
                List.of(new RawRecord(0, UUID.randomUUID().toString(), null, stream)));
    }
}
