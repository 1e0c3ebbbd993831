package org.charkoni.contracts.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Onlooker;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Topic;
import org.junit.jupiter.api.Test;

class GatheringTest {
    private final Progress progress = new Progress();
    private final Gathering gathering = new Gathering(
            new Feed(new Partition(Topic.GAMES, "id", 0, 1), new PatientWithMoves(), Onlooker.NOBODY, progress), 0);

    @Test
    void recordsThatCanWaitDoSoForAMoment() {
        poll("move", 1);

        assertThat(gathering.isDue(Gathering.LONGEST.toNanos() - 1)).isFalse();
        assertThat(gathering.isDue(Gathering.LONGEST.toNanos())).isTrue();
    }

    @Test
    void oneThatCannotTakesTheEarlierOnesWithIt() {
        poll("move", 1);
        poll("end", 1);
        poll("move", 1);

        assertThat(gathering.isDue(0)).isTrue();
        assertThat(gathering.batch().records()).extracting(RawRecord::key).containsExactly("move", "end", "move");
        assertThat(gathering.nextOffset()).isEqualTo(3);
    }

    @Test
    void nothingIsHeldFromSomebodyWhoWaits() {
        poll("move", 1);

        assertThat(progress.reaching(1)).isNotDone();
        assertThat(gathering.isDue(0)).isTrue();
    }

    @Test
    void whatIsHeldIsBounded() {
        poll("move", Gathering.MAX_BYTES);
        assertThat(gathering.isDue(0)).isFalse();
        poll("move", 1);
        assertThat(gathering.isDue(0)).isTrue();
    }

    @Test
    void itIsBusyOnlyOnceManyRecordsHaveCome() {
        for (int i = 1; i < Gathering.RECORDS_WHEN_BUSY; i++) {
            poll("move", 1);
        }
        assertThat(gathering.isBusy()).isFalse();

        poll("move", 1);
        assertThat(gathering.isBusy()).isTrue();
    }

    private void poll(String key, int bytes) {
        long offset = gathering.nextOffset();
        gathering.add(List.of(new RawRecord(offset, key, new byte[bytes])), offset + 1);
    }

    private static final class PatientWithMoves implements Projection {
        @Override
        public Topic topic() {
            return Topic.GAMES;
        }

        @Override
        public Map<Integer, Checkpoint> checkpoints() {
            return Map.of();
        }

        @Override
        public void apply(Batch batch) {
            throw new AssertionError("A gathering applies nothing itself");
        }

        @Override
        public boolean putsOff(RawRecord record, Batch held) {
            return "move".equals(record.key());
        }
    }
}
