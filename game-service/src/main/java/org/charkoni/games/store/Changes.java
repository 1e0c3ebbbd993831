package org.charkoni.games.store;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Head;

/** What one batch of records adds to the store. */
public final class Changes {
    private static final int HASH_BYTES = 32;

    private final List<Map.Entry<Key, byte[]>> entries = new ArrayList<>();

    public void put(Key key, byte[] value) {
        entries.add(Map.entry(key, value));
    }

    public void put(Key key, Head head) {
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

    List<Map.Entry<Key, byte[]>> entries() {
        return entries;
    }
}
