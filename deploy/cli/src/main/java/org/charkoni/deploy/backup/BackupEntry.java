package org.charkoni.deploy.backup;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.charkoni.contracts.log.Topic;

/**
 * One item of a backup: a line {@code KIND NAME LENGTH}, that many bytes, and a line break.
 *
 * @param kind {@link #ABOUT}, {@link #KEY}, {@link #END} or a topic's name
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record BackupEntry(String kind, String name, byte[] bytes) {

    static final String MAGIC = "charkoni-backup ";
    static final int FORMAT = 1;

    static final String ABOUT = "about";
    static final String KEY = "key";
    static final String END = "end";

    static final String TAKEN = "taken";
    static final String CHECKSUM = "sha-256";

    /** No such name can lead out of the keys' directory. */
    static final Pattern KEY_NAME = Pattern.compile("[a-z0-9-]+\\.key");

    Optional<Topic> topic() {
        return Stream.of(Topic.values())
                .filter(topic -> topic.kafkaName().equals(kind))
                .findFirst();
    }

    static MessageDigest newChecksum() {
        try {
            return MessageDigest.getInstance(CHECKSUM);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java has SHA-256", e);
        }
    }

    /** The bytes of the {@link #END} entry. */
    static byte[] written(MessageDigest checksum) {
        return HexFormat.of().formatHex(checksum.digest()).getBytes(US_ASCII);
    }
}
