package org.charkoni.contracts.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Arrays;

/**
 * JSON put together by hand, for the two documents that every action makes: its record and its answer. Each has a test
 * that holds it to the bytes that Jackson would write.
 */
public final class JsonText {
    private byte[] bytes;
    private int length;

    public JsonText(int expectedBytes) {
        bytes = new byte[expectedBytes];
    }

    /** Takes ASCII that is JSON already. */
    public JsonText raw(String json) {
        int at = extendBy(json.length());
        byte[] into = bytes;
        for (int i = 0; i < json.length(); i++) {
            into[at + i] = (byte) json.charAt(i);
        }
        return this;
    }

    public JsonText raw(byte[] json) {
        int at = extendBy(json.length);
        System.arraycopy(json, 0, bytes, at, json.length);
        return this;
    }

    public JsonText number(long number) {
        return number < 0 ? raw(Long.toString(number)) : digits(number, 1);
    }

    public JsonText text(String text) {
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next < ' ' || next > '~' || next == '"' || next == '\\') {
                return value(text);
            }
        }
        return raw("\"").raw(text).raw("\"");
    }

    public JsonText time(Instant time) {
        LocalDateTime utc = LocalDateTime.ofInstant(time, ZoneOffset.UTC);
        int nanos = time.get(ChronoField.NANO_OF_SECOND);
        if (nanos % 1_000_000 != 0 || utc.getYear() < 0 || utc.getYear() > 9999) {
            return value(time);
        }
        raw("\"")
                .digits(utc.getYear(), 4)
                .raw("-")
                .digits(utc.getMonthValue(), 2)
                .raw("-")
                .digits(utc.getDayOfMonth(), 2);
        raw("T").digits(utc.getHour(), 2)
                .raw(":")
                .digits(utc.getMinute(), 2)
                .raw(":")
                .digits(utc.getSecond(), 2);
        if (nanos > 0) {
            raw(".").digits(nanos / 1_000_000, 3);
        }
        return raw("Z\"");
    }

    /** Leaves it to Jackson. */
    public JsonText value(Object value) {
        try {
            return raw(Json.MAPPER.writeValueAsBytes(value));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Before each item of an array or an object. The first gets none. */
    public JsonText comma() {
        return bytes[length - 1] == '[' || bytes[length - 1] == '{' ? this : raw(",");
    }

    public byte[] toBytes() {
        return Arrays.copyOf(bytes, length);
    }

    private JsonText digits(long number, int atLeast) {
        int count = 1;
        for (long rest = number / 10; rest > 0 || count < atLeast; rest /= 10) {
            count++;
        }
        int at = extendBy(count);
        long rest = number;
        for (int i = at + count - 1; i >= at; i--, rest /= 10) {
            bytes[i] = (byte) ('0' + rest % 10);
        }
        return this;
    }

    /** Returns where the new part begins. */
    private int extendBy(int more) {
        int at = length;
        length += more;
        if (length > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * length);
        }
        return at;
    }
}
