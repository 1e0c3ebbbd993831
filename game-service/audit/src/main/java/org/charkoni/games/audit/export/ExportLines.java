package org.charkoni.games.audit.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.stream.IntStream;
import org.charkoni.contracts.id.Hash;
import org.jspecify.annotations.Nullable;

/**
 * An export cut into its parts, none of which has been checked.
 *
 * @param closing null if there is nothing like a closing line
 * @param surplus how many lines follow it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ExportLines(List<byte[]> records, byte @Nullable [] closing, int surplus) {

    private static final String RECORD_START = "{\"schema\":";
    private static final int MAX_LINES = 100_000;

    /** Either end of it will do, so that damage to the other is not taken for another kind of file. */
    static boolean isExport(byte[] file) {
        String text = new String(file, ISO_8859_1);
        return (text.startsWith(RECORD_START) || text.contains(ClosingLine.FAMILY))
                && text.chars().filter(c -> c == '\n').count() <= MAX_LINES;
    }

    /** The file ends with a newline. */
    static ExportLines of(byte[] file) {
        List<String> lines = List.of(new String(file, ISO_8859_1).split("\n"));
        int closing = IntStream.range(0, lines.size())
                .filter(i -> isClosing(lines.get(i)))
                .findFirst()
                .orElse(lines.size());
        return new ExportLines(
                lines.subList(0, closing).stream()
                        .map(line -> line.getBytes(ISO_8859_1))
                        .toList(),
                closing < lines.size() ? lines.get(closing).getBytes(ISO_8859_1) : null,
                Math.max(0, lines.size() - closing - 1));
    }

    /** Whether it begins as indented JSON does, or as a block of code in a message. */
    boolean isReformatted() {
        return new String(records.get(0), ISO_8859_1).matches("[{\\[]|```[a-z]*");
    }

    /** Whether the line after a record cites its hash. */
    boolean vouchesFor(long version) {
        byte[] next = version < records.size() ? records.get((int) version) : closing;
        return next != null
                && new String(next, ISO_8859_1)
                        .contains(Hash.of(records.get((int) version - 1)).hex());
    }

    private static boolean isClosing(String line) {
        return !line.startsWith(RECORD_START) && (line.startsWith("{\"format\"") || line.contains("\"publicKey\""));
    }
}
