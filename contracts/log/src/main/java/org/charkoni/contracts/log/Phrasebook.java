package org.charkoni.contracts.log;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Remembers what stretches of recent records meant. Threads may share it without a lock: at worst one misses an entry. */
final class Phrasebook<E> {
    private static final int SLOTS = 1 << 14;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Phrase<E>(byte[] bytes, List<E> events) {}

    private final AtomicReferenceArray<Phrase<E>> phrases = new AtomicReferenceArray<>(SLOTS);

    /** The events of these bytes, if they have been learnt and not pushed out since. */
    @Nullable
    List<E> recall(byte[] record, int from, int to) {
        Phrase<E> phrase = phrases.get(slot(record, from, to));
        return phrase != null && Arrays.equals(phrase.bytes, 0, phrase.bytes.length, record, from, to)
                ? phrase.events
                : null;
    }

    /** Returns the events as they will be recalled. */
    List<E> learn(byte[] record, int from, int to, List<E> events) {
        Phrase<E> phrase = new Phrase<>(Arrays.copyOfRange(record, from, to), List.copyOf(events));
        phrases.set(slot(record, from, to), phrase);
        return phrase.events;
    }

    private static int slot(byte[] record, int from, int to) {
        CRC32C checksum = new CRC32C();
        checksum.update(record, from, to - from);
        return (int) checksum.getValue() & (SLOTS - 1);
    }
}
