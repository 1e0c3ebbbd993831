package org.charkoni.contracts.log;

import java.util.UUID;
import org.charkoni.contracts.id.Hash;
import org.jspecify.annotations.Nullable;

/**
 * A record as it stands in a partition, before anybody has judged it. A tombstone has no value.
 *
 * @param citedBy for a personal text, the stream that cites it; null if the record does not say, as after a restore
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too hot to copy.
public record RawRecord(
        long offset,
        @Nullable String key,
        byte @Nullable [] value,
        @Nullable UUID citedBy) {
    public RawRecord(long offset, @Nullable String key, byte @Nullable [] value) {
        this(offset, key, value, null);
    }

    /** Of its value, in bytes. */
    public int length() {
        return value == null ? 0 : value.length;
    }

    public Hash hash() {
        return value == null ? Hash.NONE : Hash.of(value);
    }

    /** The stream that a key names. Null unless it is an id just as we write them. */
    public static @Nullable UUID streamOf(@Nullable String key) {
        try {
            UUID stream = key == null ? null : UUID.fromString(key);
            return stream != null && stream.toString().equals(key) ? stream : null;
        } catch (IllegalArgumentException e) {
            return null;
        }
    }
}
