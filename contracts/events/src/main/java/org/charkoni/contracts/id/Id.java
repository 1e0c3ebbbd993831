package org.charkoni.contracts.id;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.ByteBuffer;
import java.util.UUID;
import java.util.regex.Pattern;

/** An identifier: a UUID whose type says what it names. In JSON it is a plain string. */
public interface Id {
    /** An id as we write it, for finding one in a text. */
    Pattern PATTERN = Pattern.compile("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    @JsonValue
    UUID value();

    /** Reads the canonical form only, which {@link UUID#fromString} does not insist on. */
    static UUID parse(String text) {
        UUID value = UUID.fromString(text);
        String canonical = value.toString();
        if (!canonical.equals(text) && !canonical.equalsIgnoreCase(text)) {
            throw new IllegalArgumentException("Not an id: " + text);
        }
        return value;
    }

    /** The same parts always give the same UUID (version 8, from their SHA-256). */
    static UUID derive(String... parts) {
        ByteBuffer digest = ByteBuffer.wrap(Hash.sha256(String.join("\n", parts).getBytes(UTF_8)));
        long high = (digest.getLong() & ~0xF000L) | 0x8000L;
        long low = (digest.getLong() >>> 2) | Long.MIN_VALUE;
        return new UUID(high, low);
    }
}
