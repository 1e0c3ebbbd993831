package org.charkoni.games.audit.export;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.charkoni.contracts.id.Hash;
import org.charkoni.games.audit.replay.Fault;

/** A hash that somebody noted during the game. A long enough beginning of it will do. */
public record ExpectedHash(long version, String hash) {

    private static final Pattern WRITTEN = Pattern.compile("([1-9][0-9]{0,17}):([0-9a-fA-F]{8,64})");

    /** Reads {@code VERSION:HASH}. */
    public static Optional<ExpectedHash> parse(String text) {
        return Optional.of(WRITTEN.matcher(text.strip()))
                .filter(Matcher::matches)
                .map(parts -> new ExpectedHash(
                        Long.parseLong(parts.group(1)), parts.group(2).toLowerCase(Locale.ROOT)));
    }

    Optional<Fault> check(List<byte[]> records) {
        if (version > records.size()) {
            return Optional.of(Fault.Code.UNEXPECTED_HASH.at(
                    version, "was noted, but the file ends with record %d.".formatted(records.size())));
        }
        Hash actual = Hash.of(records.get((int) version - 1));
        return actual.hex().startsWith(hash)
                ? Optional.empty()
                : Optional.of(Fault.Code.UNEXPECTED_HASH.at(
                        version,
                        "has the hash %s, not the noted %s: it or an earlier record differs from what was seen then."
                                .formatted(actual, hash)));
    }
}
