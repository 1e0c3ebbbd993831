package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file system of a test's own, which it may fill. Without the right to mount, it is an ordinary directory. */
final class SmallDisk implements AutoCloseable {

    private static final int MEBIBYTES = 768;

    final Path root;
    final boolean mounted;

    SmallDisk(Path root) throws IOException, InterruptedException {
        this.root = Files.createDirectory(root);
        this.mounted =
                CommandRun.succeeds("mount", "-t", "tmpfs", "-o", "size=" + MEBIBYTES + "m", "tmpfs", root.toString());
    }

    void fill() throws IOException {
        assertThat(Files.getFileStore(root).getTotalSpace()).isEqualTo((long) MEBIBYTES << 20);
        byte[] block = new byte[1 << 20];
        try (OutputStream out =
                Files.newOutputStream(root.resolve("filler"), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            for (int i = 0; i < MEBIBYTES; i++) {
                out.write(block);
            }
        } catch (IOException full) {
            // As intended.
        }
    }

    void makeRoom() throws IOException {
        Files.deleteIfExists(root.resolve("filler"));
    }

    @Override
    public void close() throws InterruptedException {
        if (mounted) {
            assertThat(CommandRun.succeeds("umount", "-l", root.toString())).isTrue();
        }
    }
}
