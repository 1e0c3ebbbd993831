package org.charkoni.contracts.log;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what the ends of recent records meant. A game has few things to say ("South threw 3, and must move"), so
 * most of its records end as some earlier one did. Threads may share it without a lock: at worst one misses an entry.
 */
final class Phrasebook<E> {
    private static final int SLOTS = 1 << 14;
    private static final int MAX_PHRASE_BYTES = 384;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Phrase<E>(byte[] bytes, List<E> events) {}

    private final AtomicReferenceArray<Phrase<E>> phrases = new AtomicReferenceArray<>(SLOTS);

    /** The events of a record whose bytes from there on have been learnt, and not pushed out since. */
    @Nullable
    List<E> recall(byte[] record, int from) {
        Phrase<E> phrase = record.length - from > MAX_PHRASE_BYTES ? null : phrases.get(slot(record, from));
        return phrase != null && Arrays.equals(phrase.bytes, 0, phrase.bytes.length, record, from, record.length)
                ? phrase.events
                : null;
    }

    void learn(byte[] record, int from, List<E> events) {
        if (record.length - from <= MAX_PHRASE_BYTES) {
            phrases.set(
                    slot(record, from),
                    new Phrase<>(Arrays.copyOfRange(record, from, record.length), List.copyOf(events)));
        }
    }

    private static int slot(byte[] record, int from) {
        CRC32C checksum = new CRC32C();
        checksum.update(record, from, record.length - from);
        return (int) checksum.getValue() & (SLOTS - 1);
    }
}
