package org.charkoni.games.eventstore.rocksdb;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Head;
import org.jspecify.annotations.Nullable;

/** What one batch of records does to the store, in order. */
public final class StoreBatch {
    private static final int HASH_BYTES = 32;

    /** An entry without a value is deleted. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Entry(StoreKey key, byte @Nullable [] value) {}

    private final List<Entry> entries = new ArrayList<>();

    public void put(StoreKey key, byte[] value) {
        entries.add(new Entry(key, value));
    }

    public void putJson(StoreKey key, Object value) {
        put(key, RocksStore.toJson(value));
    }

    public void delete(StoreKey key) {
        entries.add(new Entry(key, null));
    }

    public void put(StoreKey key, Head head) {
        Instant at = head.at();
        put(
                key,
                ByteBuffer.allocate(HASH_BYTES + 2 * Long.BYTES + Integer.BYTES)
                        .put(HexFormat.of().parseHex(head.hash().hex()))
                        .putLong(head.version())
                        .putLong(at.getEpochSecond())
                        .putInt(at.getNano())
                        .array());
    }

    static Head head(byte[] stored) {
        ByteBuffer fields = ByteBuffer.wrap(stored).position(HASH_BYTES);
        Hash hash = new Hash(HexFormat.of().formatHex(stored, 0, HASH_BYTES));
        return new Head(fields.getLong(), hash, Instant.ofEpochSecond(fields.getLong(), fields.getInt()));
    }

    List<Entry> entries() {
        return entries;
    }
}
