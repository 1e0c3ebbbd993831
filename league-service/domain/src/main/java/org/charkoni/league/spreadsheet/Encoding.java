package org.charkoni.league.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.stream.IntStream;

/** Works out how a text was saved. Bytes that do not fit become U+FFFD, which {@link GridRow} refuses where it matters. */
final class Encoding {
    static final char LOST = '\uFFFD';
    private static final int SAMPLE = 4096;

    private Encoding() {}

    static String decode(byte[] bytes) {
        String text = new String(bytes, of(bytes));
        long controls = text.chars()
                .limit(SAMPLE)
                .filter(c -> c < ' ' && !Character.isWhitespace(c))
                .count();
        if (controls > 3 && controls > Math.min(text.length(), SAMPLE) / 20) {
            throw Unreadable.otherFormat();
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    static boolean startsWith(byte[] bytes, int... mark) {
        return bytes.length >= mark.length && IntStream.range(0, mark.length).allMatch(i -> bytes[i] == (byte) mark[i]);
    }

    private static Charset of(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE)) {
            return UTF_16LE;
        }
        if (startsWith(bytes, 0xFE, 0xFF) || areHighBytes(bytes, 0)) {
            return UTF_16BE;
        }
        if (areHighBytes(bytes, 1)) {
            return UTF_16LE;
        }
        return startsWith(bytes, 0xEF, 0xBB, 0xBF) || isMostlyUtf8(bytes) ? UTF_8 : Charset.forName("windows-1252");
    }

    /** In UTF-16, the high byte of a Latin or Indian letter is at most 0x0D, and that of a space or a comma is zero. */
    private static boolean areHighBytes(byte[] bytes, int first) {
        int[] sample = IntStream.range(0, Math.min(bytes.length, SAMPLE) / 2)
                .map(i -> bytes[2 * i + first] & 0xFF)
                .toArray();
        return IntStream.of(sample).anyMatch(b -> b == 0)
                && IntStream.of(sample).filter(b -> b <= 0x0D).count() > sample.length * 0.8;
    }

    /** Windows-1252 hardly ever makes a valid UTF-8 sequence by chance. */
    private static boolean isMostlyUtf8(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        long lost = text.chars().filter(c -> c == LOST).count();
        return text.chars().filter(c -> c > 0x7F).count() >= 2 * lost;
    }
}
