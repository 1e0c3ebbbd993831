package org.charkoni.contracts.log;

import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.id.Id;
import org.charkoni.contracts.json.JsonText;
import org.jspecify.annotations.Nullable;

/**
 * Spells what stands before a record's events, and reads it if it is spelt exactly so. It judges nothing: any
 * other spelling, valid or not, is left to Jackson.
 */
final class Heading {
    static final int USUAL_BYTES = 320;

    private static final int MAX_VERSION_DIGITS = 18;
    private static final Map<String, Role> ROLES =
            Stream.of(Role.values()).collect(Collectors.toMap(Role::keyword, role -> role));

    private final byte[] bytes;
    private int at;

    Heading(byte[] bytes) {
        this.bytes = bytes;
    }

    static JsonText spell(Envelope<?> envelope, JsonText json) {
        json.raw("{\"schema\":").number(envelope.schema());
        json.raw(",\"stream\":\"").raw(envelope.stream().toString());
        json.raw("\",\"version\":").number(envelope.version());
        json.raw(",\"prev\":\"").raw(envelope.prev().hex());
        json.raw("\",\"commandId\":").text(envelope.commandId().text());
        json.raw(",\"at\":").time(envelope.at());
        json.raw(",\"by\":{\"role\":").text(envelope.by().role().keyword());
        String token = envelope.by().token();
        if (token != null) {
            json.raw(",\"token\":").text(token);
        }
        return json.raw("},\"events\":");
    }

    /** An envelope without events, or null. */
    <E> @Nullable Envelope<E> read() {
        try {
            expect("{\"schema\":" + Envelope.SCHEMA + ",\"stream\":");
            UUID stream = Id.parse(text());
            expect(",\"version\":");
            long version = version();
            expect(",\"prev\":");
            Hash prev = new Hash(text());
            expect(",\"commandId\":");
            CommandId command = new CommandId(text());
            expect(",\"at\":");
            Instant time = time();
            expect(",\"by\":{\"role\":");
            Role role = ROLES.get(text());
            if (role == null) {
                return null;
            }
            Actor by = new Actor(role, skips(",\"token\":") ? text() : null);
            expect("},\"events\":");
            return new Envelope<>(Envelope.SCHEMA, stream, version, prev, command, time, by, List.of());
        } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException otherSpelling) {
            return null;
        }
    }

    /** Where the events begin, once it has been read. */
    int end() {
        return at;
    }

    /** A string of printable ASCII with no escapes. */
    private String text() {
        expect("\"");
        int start = at;
        int end = start;
        for (; bytes[end] != '"'; end++) {
            require(bytes[end] >= ' ' && bytes[end] != '\\');
        }
        at = end + 1;
        return new String(bytes, start, end - start, StandardCharsets.ISO_8859_1);
    }

    private long version() {
        require(bytes[at] != '0');
        long version = digits(1);
        for (int length = 1; length < MAX_VERSION_DIGITS && bytes[at] != ','; length++) {
            version = version * 10 + digits(1);
        }
        return version;
    }

    private Instant time() {
        LocalDateTime second = LocalDateTime.of(
                after("\"", 4), after("-", 2), after("-", 2), after("T", 2), after(":", 2), after(":", 2));
        int millis = skips(".") ? digits(3) : 0;
        expect("Z\"");
        return second.toInstant(ZoneOffset.UTC).plusMillis(millis);
    }

    private int after(String mark, int count) {
        expect(mark);
        return digits(count);
    }

    private int digits(int count) {
        int number = 0;
        for (int i = 0; i < count; i++) {
            int digit = bytes[at++] - '0';
            require(digit >= 0 && digit <= 9);
            number = number * 10 + digit;
        }
        return number;
    }

    private void expect(String literal) {
        require(skips(literal));
    }

    private boolean skips(String literal) {
        for (int i = 0; i < literal.length(); i++) {
            if (bytes[at + i] != literal.charAt(i)) {
                return false;
            }
        }
        at += literal.length();
        return true;
    }

    private static void require(boolean asWeSpellIt) {
        if (!asWeSpellIt) {
            throw new IllegalArgumentException();
        }
    }
}
