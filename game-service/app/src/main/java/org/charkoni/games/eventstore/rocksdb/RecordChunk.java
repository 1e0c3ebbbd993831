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
    /** Reading one record reads its whole chunk. */
    static final int MAX_RECORDS = 64;

    private RecordChunk() {}

    static byte[] pack(List<Accepted<GameEvent>> records) {
        int size = Long.BYTES;
        for (Accepted<GameEvent> record : records) {
            size += Long.BYTES + Integer.BYTES + record.bytes().length;
        }
        ByteBuffer chunk =
                ByteBuffer.allocate(size).putLong(records.get(0).envelope().version());
        for (Accepted<GameEvent> record : records) {
            chunk.putLong(record.offset()).putInt(record.bytes().length).put(record.bytes());
        }
        return chunk.array();
    }

    /** Shows the reader those of its records that lie from one version to another, both included. */
    static void unpack(byte[] packed, long first, long last, Consumer<StoredRecord> reader) {
        ByteBuffer chunk = ByteBuffer.wrap(packed);
        for (long version = chunk.getLong(); version <= last && chunk.hasRemaining(); version++) {
            long offset = chunk.getLong();
            int length = chunk.getInt();
            if (version >= first) {
                reader.accept(new StoredRecord(
                        version, offset, Arrays.copyOfRange(packed, chunk.position(), chunk.position() + length)));
            }
            chunk.position(chunk.position() + length);
        }
    }

    static StoredRecord last(byte[] packed) {
        List<StoredRecord> records = new ArrayList<>();
        unpack(packed, 1, Long.MAX_VALUE, records::add);
        return records.get(records.size() - 1);
    }
}
