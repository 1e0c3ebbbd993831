package org.charkoni.games.eventstore.rocksdb;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.rocksdb.LiveFileMetaData;
import org.rocksdb.Options;
import org.rocksdb.RocksDBException;
import org.rocksdb.SstFileReader;

/** Verifies the files that the store had when it was opened, newest first, so that no game meets the damage. */
final class ChecksumVerifier {
    private final Deque<Path> unverified = new ArrayDeque<>();

    ChecksumVerifier(List<LiveFileMetaData> files) {
        files.stream()
                .sorted(Comparator.comparingLong(LiveFileMetaData::largestSeqno).reversed())
                .forEach(file -> unverified.add(Path.of(file.path(), file.fileName())));
    }

    /** Goes on from where it stopped, until it has read at least so much or there are no more files. */
    void verify(long bytes) throws RocksDBException {
        long read = 0;
        while (read < bytes && !unverified.isEmpty()) {
            Path file = unverified.remove();
            read += file.toFile().length();
            try (Options options = new Options();
                    SstFileReader reader = new SstFileReader(options)) {
                reader.open(file.toString());
                reader.verifyChecksum();
            } catch (RocksDBException e) {
                // A file that has gone was compacted, which verifies it too.
                if (Files.exists(file)) {
                    throw e;
                }
            }
        }
    }
}
