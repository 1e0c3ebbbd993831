package org.charkoni.deploy.backup;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.charkoni.contracts.log.Topic;
import org.charkoni.deploy.installation.Failure;
import org.jspecify.annotations.Nullable;

/** Reads a backup an entry at a time. Whether it was whole is known only at its end. */
final class BackupReader {

    interface Visitor {
        /** Is shown each key and each record. */
        void visit(BackupEntry entry) throws IOException;
    }

    private static final int BUFFER_BYTES = 64 * 1024;
    private static final int MAX_LINE = 200;
    private static final Pattern FIRST_LINE = Pattern.compile(BackupEntry.MAGIC + "([1-9][0-9]{0,5})");
    private static final Pattern HEADING = Pattern.compile("([a-z.]+) ([a-z0-9.-]+) ([0-9]{1,8})");

    private final Path file;
    private final MessageDigest checksum = BackupEntry.newChecksum();
    private final InputStream in;

    private BackupReader(Path file, InputStream unzipped) {
        this.file = file;
        this.in = new DigestInputStream(new BufferedInputStream(unzipped, BUFFER_BYTES), checksum);
    }

    /** Throws {@link Failure} unless the file is a whole backup. */
    static BackupContents check(Path file) throws IOException {
        return read(file, entry -> {});
    }

    static BackupContents read(Path file, Visitor visitor) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new Failure("There is no file %s.".formatted(file));
        }
        try (InputStream zipped = Files.newInputStream(file);
                InputStream unzipped = unzip(file, zipped)) {
            return new BackupReader(file, unzipped).readAll(visitor);
        } catch (EOFException e) {
            throw new Failure("%s is cut off before its end. Copy it again, or use another backup.".formatted(file), e);
        } catch (ZipException | DateTimeParseException e) {
            throw damaged(file);
        }
    }

    private static InputStream unzip(Path file, InputStream zipped) throws IOException {
        try {
            return new GZIPInputStream(zipped, BUFFER_BYTES);
        } catch (ZipException e) {
            throw notABackup(file);
        }
    }

    private BackupContents readAll(Visitor visitor) throws IOException {
        requireKnownFormat();
        Instant taken = null;
        Map<Topic, Long> records = new EnumMap<>(Topic.class);
        for (BackupEntry entry = next(); entry != null; entry = next()) {
            Optional<Topic> topic = entry.topic();
            if (topic.isPresent()) {
                records.merge(topic.get(), 1L, Long::sum);
                visitor.visit(entry);
            } else if (entry.kind().equals(BackupEntry.KEY)
                    && BackupEntry.KEY_NAME.matcher(entry.name()).matches()) {
                visitor.visit(entry);
            } else if (!entry.kind().equals(BackupEntry.ABOUT)) {
                throw damaged(file);
            } else if (entry.name().equals(BackupEntry.TAKEN)) {
                taken = Instant.parse(new String(entry.bytes(), US_ASCII));
            }
        }
        if (taken == null) {
            throw damaged(file);
        }
        return new BackupContents(taken, records);
    }

    private void requireKnownFormat() throws IOException {
        Matcher first = FIRST_LINE.matcher(line());
        if (!first.matches()) {
            throw notABackup(file);
        }
        if (Integer.parseInt(first.group(1)) > BackupEntry.FORMAT) {
            throw new Failure("%s is a backup in format %s, which needs a later release of Charkoni."
                    .formatted(file, first.group(1)));
        }
    }

    /** Null at the end, once the checksum has held. */
    private @Nullable BackupEntry next() throws IOException {
        Matcher heading = HEADING.matcher(line());
        int length = heading.matches() ? Integer.parseInt(heading.group(3)) : -1;
        if (length < 0 || length > Topic.MAX_RECORD_BYTES) {
            throw damaged(file);
        }
        if (!heading.group(1).equals(BackupEntry.END)) {
            return new BackupEntry(heading.group(1), heading.group(2), bytes(length));
        }
        byte[] expected = BackupEntry.written(checksum);
        if (!Arrays.equals(bytes(length), expected) || in.read() >= 0) {
            throw damaged(file);
        }
        return null;
    }

    private byte[] bytes(int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (!line().isEmpty()) {
            throw damaged(file);
        }
        return bytes;
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c != '\n' && line.length() < MAX_LINE; c = in.read()) {
            if (c < 0) {
                throw new EOFException();
            }
            line.append((char) c);
        }
        return line.toString();
    }

    private static Failure notABackup(Path file) {
        return new Failure("%s is not a Charkoni backup.".formatted(file));
    }

    private static Failure damaged(Path file) {
        return new Failure("%s is damaged. Copy it again, or use another backup.".formatted(file));
    }
}
