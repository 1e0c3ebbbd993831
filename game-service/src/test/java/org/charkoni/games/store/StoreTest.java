package org.charkoni.games.store;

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
import org.charkoni.games.store.Key.Shelf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {

    private static final int VALUE_BYTES = 100_000;

    @Test
    void damageDeepInsideAFileIsFoundAtTheStart(@TempDir Path directory) throws IOException {
        Store store = new Store(directory);
        store.put(Shelf.TEXT.key().and(1), noise(VALUE_BYTES));
        store.close();
        new Store(directory).close(); // Opening moves what was written into a table file.
        Path table = newestTable(directory);
        byte[] bytes = damage(table);

        assertThatThrownBy(() -> new Store(directory))
                .hasMessageContainingAll("Charkoni cannot start: ", "checksum mismatch", "charkoni rebuild");
        assertThat(table).hasBinaryContent(bytes);
    }

    @Test
    void aStoreInAnotherLayoutIsRefusedAndKept(@TempDir Path other) {
        Store later = new Store(other);
        later.put(Shelf.LAYOUT.key(), new byte[] {Byte.MAX_VALUE});
        later.close();

        for (int start = 0; start < 2; start++) {
            assertThatThrownBy(() -> new Store(other)).hasMessageContainingAll("layout", "charkoni rebuild");
        }
    }

    @Test
    void damageBeyondWhatAStartVerifiesIsFoundAfterIt(@TempDir Path directory) throws IOException {
        new Store(directory).close(); // What every start reads gets a file of its own.
        List<Path> tables = new ArrayList<>();
        for (int size : List.of(VALUE_BYTES, 33 << 20)) {
            Store store = new Store(directory);
            store.put(Shelf.TEXT.key().and(size), noise(size));
            store.close();
            new Store(directory).close();
            tables.add(newestTable(directory));
        }
        damage(tables.get(0));

        Store store = new Store(directory);

        assertThatThrownBy(store::verifyTheRest).hasMessageContainingAll("checksum mismatch", "charkoni rebuild");
        store.close();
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
