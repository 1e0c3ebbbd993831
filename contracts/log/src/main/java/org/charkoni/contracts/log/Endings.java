package org.charkoni.contracts.log;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.charkoni.contracts.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * Reads the events that end a short record. A game has few things to say ("South threw 3, and must move"), so most of its
 * records end as an earlier one did, and most others only combine known events anew. Like {@link Heading}, it judges nothing.
 */
final class Endings<E> {
    private static final int MAX_BYTES = 384;
    private static final int LEVELS_AROUND_AN_EVENT = 2;
    private static final byte[] FIRST = "[{\"type\":".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] NEXT = ",{\"type\":".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] END = "]}".getBytes(StandardCharsets.US_ASCII);

    private final Phrasebook<E> phrasebook = new Phrasebook<>();

    private final ObjectReader reader;

    /** An event that is read by itself may nest no deeper than it may within its record. */
    Endings(ObjectReader eventReader) {
        JsonFactory factory = Json.MAPPER.getFactory().copy();
        reader = eventReader.with(factory.setStreamReadConstraints(factory.streamReadConstraints()
                .rebuild()
                .maxNestingDepth(Json.MAX_DEPTH - LEVELS_AROUND_AN_EVENT)
                .build()));
    }

    /** Null unless the bytes from there on are spelt as we spell them. */
    @Nullable
    List<E> read(byte[] record, int from) {
        if (record.length - from > MAX_BYTES || !stands(FIRST, record, from)) {
            return null;
        }
        List<E> known = phrasebook.recall(record, from, record.length);
        return known == null ? readOneByOne(record, from) : known;
    }

    /** A cut in the wrong place leaves a part that is no event. */
    private @Nullable List<E> readOneByOne(byte[] record, int from) {
        int end = record.length - END.length;
        if (!stands(END, record, end)) {
            return null;
        }
        List<E> events = new ArrayList<>();
        int start = from + 1;
        try {
            for (int at = start; at <= end; at++) {
                if (at == end || stands(NEXT, record, at)) {
                    events.addAll(event(record, start, at));
                    start = at + 1;
                }
            }
        } catch (IOException otherSpelling) {
            return null;
        }
        return phrasebook.learn(record, from, record.length, events);
    }

    private List<E> event(byte[] record, int from, int to) throws IOException {
        List<E> known = phrasebook.recall(record, from, to);
        return known == null
                ? phrasebook.learn(record, from, to, List.of(reader.<E>readValue(record, from, to - from)))
                : known;
    }

    private static boolean stands(byte[] mark, byte[] record, int at) {
        int end = at + mark.length;
        return end <= record.length && record[at] == mark[0] && Arrays.equals(mark, 0, mark.length, record, at, end);
    }
}
