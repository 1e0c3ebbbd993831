package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** A SHA-256, as 64 lower-case hex digits. */
public record Hash(@JsonValue String hex) {
    private static final byte[] DIGITS = "0123456789abcdef".getBytes(StandardCharsets.US_ASCII);
    private static final ThreadLocal<MessageDigest> SHA_256 = ThreadLocal.withInitial(Hash::newDigest);

    /** What a stream's first record gives as its predecessor. */
    public static final Hash NONE = new Hash("0".repeat(64));

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Hash {
        if (hex.length() != 64 || !isLowerCaseHex(hex)) {
            throw new IllegalArgumentException("A hash is 64 lower-case hex digits");
        }
    }

    public static Hash of(byte[] bytes) {
        byte[] digest = sha256(bytes);
        byte[] hex = new byte[2 * digest.length];
        for (int i = 0; i < digest.length; i++) {
            hex[2 * i] = DIGITS[digest[i] >> 4 & 0xF];
            hex[2 * i + 1] = DIGITS[digest[i] & 0xF];
        }
        return new Hash(new String(hex, StandardCharsets.ISO_8859_1));
    }

    public static byte[] sha256(byte[] bytes) {
        return SHA_256.get().digest(bytes);
    }

    private static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java has SHA-256", e);
        }
    }

    @Override
    public String toString() {
        return hex;
    }

    private static boolean isLowerCaseHex(String text) {
        // One bit for each of 0 to 9 and a to f, counted from '0'. Branching on random digits would cost more than the
        // hash.
        long digits = 0x007E_0000_0000_03FFL;
        long others = 0;
        for (int i = 0; i < text.length(); i++) {
            int place = text.charAt(i) - '0';
            others |= (place >>> 6) | (~(digits >>> place) & 1);
        }
        return others == 0;
    }
}
