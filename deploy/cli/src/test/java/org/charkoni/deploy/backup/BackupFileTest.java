package org.charkoni.deploy.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.charkoni.contracts.log.Topic;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.installation.Failure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupFileTest {

    private static final Instant TAKEN = Instant.parse("2027-01-09T10:15:02Z");
    private static final BackupEntry RECORD =
            new BackupEntry("charkoni.games", new UUID(1, 2).toString(), "two\nlines".getBytes(UTF_8));

    @TempDir
    Path directory;

    @Test
    void whatWasWrittenIsReadBack() throws IOException {
        List<BackupEntry> entries = new ArrayList<>();

        BackupContents contents = BackupReader.read(file(backupOf(RECORD)), entries::add);

        assertThat(contents).isEqualTo(new BackupContents(TAKEN, Map.of(Topic.GAMES, 1L)));
        assertThat(entries).singleElement().usingRecursiveComparison().isEqualTo(RECORD);
    }

    @Test
    void aFileThatIsCutOffAnywhereIsRefused() throws IOException {
        byte[] whole = backupOf(RECORD);
        for (int length = 0; length < whole.length; length++) {
            assertRefused(Arrays.copyOf(whole, length), "is cut off");
        }
        byte[] text = unzip(whole);
        for (int length = 0; length < text.length; length++) {
            assertRefused(zip(Arrays.copyOf(text, length)), "is cut off");
        }
    }

    @Test
    void aChangeToAnyByteIsRefusedEvenIfTheFileIsZippedAfresh() throws IOException {
        byte[] text = unzip(backupOf(RECORD));
        for (int at = 0; at < text.length; at++) {
            byte[] changed = text.clone();
            changed[at] ^= 1;
            assertRefused(zip(changed), "");
        }
        assertRefused(zip(Arrays.copyOf(text, text.length + 1)), "is damaged");
    }

    @Test
    void otherFilesAreToldApart() throws IOException {
        assertRefused("name,points\n".getBytes(UTF_8), "is not a Charkoni backup");
        assertRefused(zip("name,points\n".getBytes(UTF_8)), "is not a Charkoni backup");
        assertRefused(zip("charkoni-backup 2\n".getBytes(UTF_8)), "needs a later release");
        assertRefused(zip("charkoni-backup 1\nkey token.key 99999999\n".getBytes(UTF_8)), "is damaged");
        assertRefused(backupOf(new BackupEntry(BackupEntry.KEY, "../token.key", new byte[1])), "is damaged");
    }

    @Test
    void restoreOverwritesNothing() throws IOException {
        Path file = file(backupOf(RECORD));

        assertThatThrownBy(() -> Restore.into(new DataDirectory(directory), file, 1))
                .hasMessageContaining("is not empty");
        assertThat(directory.toFile().listFiles()).containsExactly(file.toFile());
    }

    @Test
    void backupReplacesAFileOnlyWhenToldTo() throws IOException {
        Path file = file(backupOf(RECORD));

        assertThatThrownBy(() -> Backup.requireRoom(file, false)).hasMessageContaining("--replace");
        assertThatThrownBy(() -> Backup.requireRoom(directory, true)).hasMessageContaining("is not a file");
        Backup.requireRoom(file, true);
    }

    private void assertRefused(byte[] bytes, String why) throws IOException {
        Path file = file(bytes);
        Path data = directory.resolve("data");
        assertThatThrownBy(() -> Restore.into(new DataDirectory(data), file, 1))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(why);
        assertThat(data).doesNotExist();
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(directory.resolve("backup"), bytes);
    }

    private static byte[] backupOf(BackupEntry entry) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (BackupWriter out = new BackupWriter(file, TAKEN)) {
            out.write(entry);
            out.finish();
        }
        return file.toByteArray();
    }

    private static byte[] zip(byte[] text) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(file)) {
            out.write(text);
        }
        return file.toByteArray();
    }

    private static byte[] unzip(byte[] file) throws IOException {
        return new GZIPInputStream(new ByteArrayInputStream(file)).readAllBytes();
    }
}
