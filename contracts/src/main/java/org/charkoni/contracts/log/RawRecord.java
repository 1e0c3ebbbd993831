package org.charkoni.contracts.log;

import org.charkoni.contracts.id.Hash;
import org.jspecify.annotations.Nullable;

/** A record as it stands in a partition, before anybody has judged it. A tombstone has no value. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too hot to copy.
public record RawRecord(long offset, @Nullable String key, byte @Nullable [] value) {
    public Hash hash() {
        return value == null ? Hash.NONE : Hash.of(value);
    }
}
