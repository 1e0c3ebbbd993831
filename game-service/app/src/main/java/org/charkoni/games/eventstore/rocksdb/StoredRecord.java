package org.charkoni.games.eventstore.rocksdb;

import org.charkoni.contracts.id.Hash;

/** An accepted record of a game: the very bytes that are in the log, and where they are in its partition. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too hot to copy.
public record StoredRecord(long version, long offset, byte[] bytes) {

    public Hash hash() {
        return Hash.of(bytes);
    }
}
