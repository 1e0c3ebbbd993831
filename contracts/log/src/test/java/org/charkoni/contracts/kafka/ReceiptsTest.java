package org.charkoni.contracts.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Topic;
import org.junit.jupiter.api.Test;

class ReceiptsTest {
    private static final Partition FIRST = new Partition(Topic.GAMES, "id", 0, 2);
    private static final Partition SECOND = new Partition(Topic.GAMES, "id", 1, 2);

    private long nanoTime;
    private final Receipts receipts = new Receipts(() -> nanoTime);

    @Test
    void theyFollowOnFromTheStoreInEachPartition() throws Exception {
        receive(FIRST, 4, 5);
        receive(SECOND, 5);
        receive(FIRST, 6);

        assertThat(takenAt(5)).isEqualTo(Map.of(FIRST, List.of(5L, 6L), SECOND, List.of(5L)));
        assertThat(takenAt(5)).isEmpty();
    }

    @Test
    void afterSomebodyElsesRecordTheyAreLeftAloneForAWhile() throws Exception {
        receive(FIRST, 5, 7, 8);
        assertThat(takenAt(5)).isEqualTo(Map.of(FIRST, List.of(5L)));

        receive(FIRST, 9);
        assertThat(takenAt(9)).isEmpty();

        nanoTime += Receipts.SHUNNED_AFTER_A_GAP.toNanos();
        assertThat(takenAt(9)).isEqualTo(Map.of(FIRST, List.of(9L)));
    }

    @Test
    void onlyTheLatestAreKept() throws Exception {
        receive(FIRST, LongStream.rangeClosed(0, Receipts.MAX_KEPT).toArray());

        assertThat(takenAt(0)).isEmpty();
    }

    @Test
    void aLargeRecordIsLeftToBeFetched() throws Exception {
        receipts.received(FIRST, new RawRecord(0, "key", new byte[Receipts.MAX_RECORD_BYTES + 1]));

        assertThat(takenAt(0)).isEmpty();
    }

    @Test
    void theyAreBusyWhileSeveralAreDue() {
        IntStream.rangeClosed(0, Receipts.DUE_WHEN_BUSY).forEach(unused -> receipts.expect());
        receipts.failed();
        assertThat(receipts.areBusy()).isTrue();

        receive(FIRST, 0);
        assertThat(receipts.areBusy()).isFalse();
    }

    private void receive(Partition partition, long... offsets) {
        LongStream.of(offsets).forEach(offset -> receipts.received(partition, new RawRecord(offset, "key", null)));
    }

    private Map<Partition, List<Long>> takenAt(long nextOffset) throws InterruptedException {
        return receipts.take(partition -> nextOffset, Duration.ZERO).stream()
                .collect(Collectors.toMap(
                        Batch::partition,
                        batch -> batch.records().stream().map(RawRecord::offset).toList()));
    }
}
