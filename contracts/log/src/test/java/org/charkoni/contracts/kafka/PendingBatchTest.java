package org.charkoni.contracts.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.CommitListener;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Topic;
import org.junit.jupiter.api.Test;

class PendingBatchTest {
    private final OffsetTracker progress = new OffsetTracker();
    private final PendingBatch pending = new PendingBatch(
            new PartitionProcessor(
                    new Partition(Topic.GAMES, "id", 0, 1), new PatientWithMoves(), CommitListener.NOBODY, progress),
            0);

    @Test
    void recordsThatCanWaitDoSoForAMoment() {
        poll("move", 1);

        assertThat(pending.isDue(PendingBatch.LONGEST.toNanos() - 1)).isFalse();
        assertThat(pending.isDue(PendingBatch.LONGEST.toNanos())).isTrue();
    }

    @Test
    void oneThatCannotTakesTheEarlierOnesWithIt() {
        poll("move", 1);
        poll("end", 1);
        poll("move", 1);

        assertThat(pending.isDue(0)).isTrue();
        assertThat(pending.batch().records()).extracting(RawRecord::key).containsExactly("move", "end", "move");
        assertThat(pending.nextOffset()).isEqualTo(3);
    }

    @Test
    void nothingIsHeldFromSomebodyWhoWaits() {
        poll("move", 1);

        assertThat(progress.reaching(1)).isNotDone();
        assertThat(pending.isDue(0)).isTrue();
    }

    @Test
    void whatIsHeldIsBounded() {
        poll("move", PendingBatch.MAX_BYTES);
        assertThat(pending.isDue(0)).isFalse();
        poll("move", 1);
        assertThat(pending.isDue(0)).isTrue();
    }

    private void poll(String key, int bytes) {
        long offset = pending.nextOffset();
        pending.add(List.of(new RawRecord(offset, key, new byte[bytes])), offset + 1);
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
        public boolean mayWait(RawRecord record) {
            return "move".equals(record.key());
        }
    }
}
