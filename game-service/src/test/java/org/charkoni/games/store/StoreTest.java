package org.charkoni.games.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.charkoni.games.store.Key.Shelf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {

    private static final int VALUE_BYTES = 100_000;

    @Test
    void damageDeepInsideAFileIsFoundAtTheStart(@TempDir Path directory) throws IOException {
        byte[] value = new byte[VALUE_BYTES];
        new Random(1).nextBytes(value);
        Store store = new Store(directory);
        store.put(Shelf.TEXT.key().and(1), value);
        store.close();
        new Store(directory).close(); // Opening moves what was written into a table file.
        Path table;
        try (Stream<Path> files = Files.list(directory)) {
            table = files.filter(file -> file.toString().endsWith(".sst"))
                    .findFirst()
                    .orElseThrow();
        }
        byte[] bytes = Files.readAllBytes(table);
        bytes[VALUE_BYTES / 2] ^= 1;
        Files.write(table, bytes);

        assertThatThrownBy(() -> new Store(directory))
                .hasMessageContainingAll("Charkoni cannot start: ", "checksum mismatch", "charkoni rebuild");
        assertThat(table).hasBinaryContent(bytes);
    }

    @Test
    void aStoreInAnotherLayoutIsRefusedAndKept(@TempDir Path other) {
        Store later = new Store(other);
        later.put(Key.Shelf.LAYOUT.key(), new byte[] {2});
        later.close();

        for (int start = 0; start < 2; start++) {
            assertThatThrownBy(() -> new Store(other)).hasMessageContainingAll("layout", "charkoni rebuild");
        }
    }
}
