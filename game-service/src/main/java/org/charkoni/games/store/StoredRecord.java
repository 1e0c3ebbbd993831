package org.charkoni.games.store;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.charkoni.contracts.id.Hash;

/** An accepted record of a game: the very bytes that are in the log, and where they are in its partition. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too hot to copy.
public record StoredRecord(long version, long offset, byte[] bytes) {
    static StoredRecord unpack(long version, byte[] value) {
        return new StoredRecord(
                version, ByteBuffer.wrap(value).getLong(), Arrays.copyOfRange(value, Long.BYTES, value.length));
    }

    byte[] pack() {
        return ByteBuffer.allocate(Long.BYTES + bytes.length)
                .putLong(offset)
                .put(bytes)
                .array();
    }

    public Hash hash() {
        return Hash.of(bytes);
    }
}
