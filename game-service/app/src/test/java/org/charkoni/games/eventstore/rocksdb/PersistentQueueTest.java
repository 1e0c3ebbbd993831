package org.charkoni.games.eventstore.rocksdb;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Topic;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PersistentQueueTest {
    @TempDir
    Path directory;

    private RocksStore store;
    private PersistentQueue<String> queue;
    private int lookUps;

    @BeforeEach
    void open() {
        store = new RocksStore(directory) {
            @Override
            public Optional<byte[]> get(StoreKey key) {
                lookUps++;
                return super.get(key);
            }
        };
        queue = new PersistentQueue<>(store, KeyPrefix.TABLE_TASK, KeyPrefix.TABLE_TASK_RANGE, String.class);
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void whatIsLeftKeepsItsPlaceAcrossARestart() {
        add(List.of("a", "b", "c", "d"));
        assertThat(removing(entry -> !entry.equals("b"))).containsExactly("a", "b", "c", "d");
        add(List.of("e"));
        assertThat(removing(entry -> false)).containsExactly("b", "e");

        close();
        open();
        add(List.of("f"));

        assertThat(removing(entry -> true)).containsExactly("b", "e", "f");
        assertThat(removing(entry -> true)).isEmpty();
    }

    @Test
    void changesThatAreGivenUpLeaveNoTrace() {
        queue.add(List.of("lost", "too"), new StoreBatch());
        add(List.of("kept"));

        assertThat(removing(entry -> true)).containsExactly("kept");
    }

    @Test
    void aReaderMayStopEarly() {
        add(List.of("a", "b"));
        List<String> seen = new ArrayList<>();

        queue.read((number, entry) -> !seen.add(entry));

        assertThat(seen).containsExactly("a");
    }

    @Test
    void anEntryCostsNoMoreForAllThatWentBefore() {
        int atFirst = lookUpsForOneEntry();
        add(Collections.nCopies(1_000, "old"));
        removing(entry -> true);
        removing(entry -> true);
        close();
        open();

        assertThat(lookUpsForOneEntry()).isEqualTo(atFirst);
    }

    private int lookUpsForOneEntry() {
        lookUps = 0;
        add(List.of("new"));
        assertThat(removing(entry -> true)).containsExactly("new");
        return lookUps;
    }

    private void add(List<String> entries) {
        StoreBatch changes = new StoreBatch();
        queue.add(entries, changes);
        store.save(new Batch(new Partition(Topic.LEAGUE, "id", 0, 1), List.of(new RawRecord(0, null, null))), changes);
    }

    /** Returns all that it saw. */
    private List<String> removing(Predicate<String> done) {
        List<String> seen = new ArrayList<>();
        queue.read((number, entry) -> {
            if (done.test(entry)) {
                queue.remove(number);
            }
            return seen.add(entry);
        });
        return seen;
    }
}
