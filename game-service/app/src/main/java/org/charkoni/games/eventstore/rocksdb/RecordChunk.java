package org.charkoni.games.eventstore.rocksdb;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.log.Accepted;

/**
 * Consecutive records of one game, kept as one value. RocksDB charges by the entry far more than by the byte, and while
 * catching up a batch holds many records of each game.
 */
final class RecordChunk {
    /** Reading one record reads its whole run. */
    static final int MAX_RECORDS = 64;

    private RecordChunk() {}

    static byte[] pack(List<Accepted<GameEvent>> records) {
        int size = Long.BYTES;
        for (Accepted<GameEvent> record : records) {
            size += Long.BYTES + Integer.BYTES + record.bytes().length;
        }
        ByteBuffer run =
                ByteBuffer.allocate(size).putLong(records.get(0).envelope().version());
        for (Accepted<GameEvent> record : records) {
            run.putLong(record.offset()).putInt(record.bytes().length).put(record.bytes());
        }
        return run.array();
    }

    /** Shows the reader those of its records that lie from one version to another, both included. */
    static void unpack(byte[] packed, long first, long last, Consumer<StoredRecord> reader) {
        ByteBuffer run = ByteBuffer.wrap(packed);
        for (long version = run.getLong(); version <= last && run.hasRemaining(); version++) {
            long offset = run.getLong();
            int length = run.getInt();
            if (version >= first) {
                reader.accept(new StoredRecord(
                        version, offset, Arrays.copyOfRange(packed, run.position(), run.position() + length)));
            }
            run.position(run.position() + length);
        }
    }

    static StoredRecord last(byte[] packed) {
        List<StoredRecord> records = new ArrayList<>();
        unpack(packed, 1, Long.MAX_VALUE, records::add);
        return records.get(records.size() - 1);
    }
}
