package org.charkoni.games.eventstore.rocksdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.charkoni.contracts.log.StoreUnavailable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rocksdb.PerfContext;
import org.rocksdb.PerfLevel;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.Status;

class RocksStoreTest {

    private static final int VALUE_BYTES = 100_000;

    @Test
    void damageDeepInsideAFileIsFoundAtTheStart(@TempDir Path directory) throws IOException {
        RocksStore store = new RocksStore(directory);
        store.put(KeyPrefix.TEXT.key().and(1), noise(VALUE_BYTES));
        store.close();
        new RocksStore(directory).close(); // Opening moves what was written into a table file.
        Path table = newestTable(directory);
        byte[] bytes = damage(table);

        assertThatThrownBy(() -> new RocksStore(directory))
                .hasMessageContainingAll("Charkoni cannot start: ", "checksum mismatch", "charkoni rebuild");
        assertThat(table).hasBinaryContent(bytes);
    }

    @Test
    void aStoreInAnotherLayoutIsRefusedAndKept(@TempDir Path other) {
        RocksStore later = new RocksStore(other);
        later.put(KeyPrefix.LAYOUT.key(), new byte[] {Byte.MAX_VALUE});
        later.close();

        for (int start = 0; start < 2; start++) {
            assertThatThrownBy(() -> new RocksStore(other)).hasMessageContainingAll("layout", "charkoni rebuild");
        }
    }

    @Test
    void damageBeyondWhatAStartVerifiesIsFoundAfterIt(@TempDir Path directory) throws IOException {
        new RocksStore(directory).close(); // What every start reads gets a file of its own.
        List<Path> tables = new ArrayList<>();
        for (int size : List.of(VALUE_BYTES, 33 << 20)) {
            RocksStore store = new RocksStore(directory);
            store.put(KeyPrefix.TEXT.key().and(size), noise(size));
            store.close();
            new RocksStore(directory).close();
            tables.add(newestTable(directory));
        }
        damage(tables.get(0));

        RocksStore store = new RocksStore(directory);

        assertThatThrownBy(store::verifyTheRest).hasMessageContainingAll("checksum mismatch", "charkoni rebuild");
        store.close();
    }

    @Test
    void aKilledProcessLosesNothingThatItWrote(@TempDir Path directory, @TempDir Path copies) throws IOException {
        RocksStore store = new RocksStore(directory);
        store.put(KeyPrefix.TEXT.key().and(1), noise(1));
        assertThat(textsAfterACrash(directory, copies.resolve("at once"))).containsExactly(1L);

        store.put(KeyPrefix.TEXT.key().and(2), noise(1));
        store.delete(KeyPrefix.TEXT.key().and(1));
        assertThat(textsAfterACrash(directory, copies.resolve("later"))).containsExactly(2L);
        store.close();
    }

    @Test
    void aSearchStaysClearOfItsNeighboursDeletedEntries(@TempDir Path directory, @TempDir Path other)
            throws RocksDBException {
        RocksStore store = new RocksStore(directory);
        StoreKey own = KeyPrefix.TEXT.key().and(0xFF);
        store.put(own.and(-1), noise(1));
        for (long neighbour : List.of(0xFEL, 0x100L, 0x102L)) {
            store.put(KeyPrefix.TEXT.key().and(neighbour), noise(2));
            store.delete(KeyPrefix.TEXT.key().and(neighbour));
        }
        List<Long> found = new ArrayList<>();

        try (RocksDB any = RocksDB.open(other.toString())) {
            any.setPerfLevel(PerfLevel.ENABLE_COUNT);
            PerfContext ofThisThread = any.getPerfContext();
            ofThisThread.reset();
            store.scan(own, own, (key, value) -> found.add(key.lastNumber()));

            assertThat(found).containsExactly(-1L);
            assertThat(store.last(own)).contains(noise(1));
            assertThat(store.last(KeyPrefix.TEXT.key().and(0x101))).isEmpty();
            assertThat(ofThisThread.getInternalDeleteSkippedCount()).isZero();

            store.scan(KeyPrefix.TEXT.key(), KeyPrefix.TEXT.key(), (key, value) -> true);
            assertThat(ofThisThread.getInternalDeleteSkippedCount()).isEqualTo(3);
        }
        store.close();
    }

    @Test
    void troubleWithTheDiskIsWorthAnotherTryAndDamageIsNot() {
        Status full = new Status(Status.Code.IOError, Status.SubCode.NoSpace, null);
        Status damaged = new Status(Status.Code.Corruption, Status.SubCode.None, null);

        assertThat(RocksStore.failure(new RocksDBException("full", full))).isInstanceOf(StoreUnavailable.class);
        assertThat(RocksStore.failure(new RocksDBException("damaged", damaged)))
                .isInstanceOf(IllegalStateException.class);
    }

    /** The files of a store that is open are what a killed process would leave. */
    private static List<Long> textsAfterACrash(Path directory, Path copy) throws IOException {
        Files.createDirectory(copy);
        try (Stream<Path> files = Files.list(directory)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        RocksStore survivor = new RocksStore(copy);
        List<Long> texts = new ArrayList<>();
        survivor.scan(KeyPrefix.TEXT.key(), KeyPrefix.TEXT.key(), (key, value) -> texts.add(key.lastNumber()));
        survivor.close();
        return texts;
    }

    private static byte[] noise(int size) {
        byte[] value = new byte[size];
        new Random(1).nextBytes(value);
        return value;
    }

    private static Path newestTable(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(file -> file.toString().endsWith(".sst"))
                    .max(Comparator.naturalOrder())
                    .orElseThrow();
        }
    }

    private static byte[] damage(Path table) throws IOException {
        byte[] bytes = Files.readAllBytes(table);
        bytes[VALUE_BYTES / 2] ^= 1;
        Files.write(table, bytes);
        return bytes;
    }
}
