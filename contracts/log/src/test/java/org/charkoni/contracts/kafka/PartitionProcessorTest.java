package org.charkoni.contracts.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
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

class PartitionProcessorTest {
    private final List<Batch> applied = new ArrayList<>();
    private final PartitionProcessor processor = new PartitionProcessor(
            new Partition(Topic.GAMES, "id", 0, 1), new PatientWithMoves(), CommitListener.NOBODY);
    private long nextOffset;

    @Test
    void recordsThatCanWaitDoSoForAMoment() {
        poll("move", 1);

        assertThat(processor.isDue(PendingBatch.LONGEST.toNanos() - 1)).isFalse();
        assertThat(processor.isDue(PendingBatch.LONGEST.toNanos())).isTrue();
    }

    @Test
    void oneThatCannotTakesTheEarlierOnesWithIt() {
        poll("move", 1);
        poll("end", 1);
        poll("move", 1);

        assertThat(processor.isDue(0)).isTrue();
        processor.applyPending();
        assertThat(applied).hasSize(1);
        assertThat(applied.get(0).records()).extracting(RawRecord::key).containsExactly("move", "end", "move");
        assertThat(processor.offsets().nextOffset()).isEqualTo(3);
    }

    @Test
    void nothingIsHeldFromSomebodyWhoWaits() {
        poll("move", 1);

        assertThat(processor.offsets().reaching(1)).isNotDone();
        assertThat(processor.isDue(0)).isTrue();
    }

    @Test
    void whatIsHeldIsBounded() {
        poll("move", PendingBatch.MAX_BYTES);
        assertThat(processor.isDue(0)).isFalse();
        poll("move", 1);
        assertThat(processor.isDue(0)).isTrue();
    }

    private void poll(String key, int bytes) {
        long offset = nextOffset++;
        processor.add(List.of(new RawRecord(offset, key, new byte[bytes])), nextOffset, 0);
    }

    private final class PatientWithMoves implements Projection {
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
            applied.add(batch);
        }

        @Override
        public boolean mayWait(RawRecord record) {
            return "move".equals(record.key());
        }
    }
}
