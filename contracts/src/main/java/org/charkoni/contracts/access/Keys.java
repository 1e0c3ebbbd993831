package org.charkoni.contracts.access;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.Base64;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** The installation's secrets: one file each, in Base64, in a directory that only its owner can read. */
public final class Keys {
    private static final String TOKEN_KEY = "token.key";
    private static final int SECRET_BYTES = 32;

    private final SecretKey tokenKey;

    private Keys(Path directory) throws IOException {
        tokenKey = secret(directory.resolve(TOKEN_KEY));
    }

    /** Safe to call from several processes at once: the first to write a key wins, and all read that one. */
    public static Keys createIfMissing(Path directory) {
        try {
            Files.createDirectories(
                    directory, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            writeOnce(directory.resolve(TOKEN_KEY), randomSecret());
            return new Keys(directory);
        } catch (IOException e) {
            throw new UncheckedIOException("The keys in " + directory + " cannot be used: " + e.getMessage(), e);
        }
    }

    SecretKey tokenKey() {
        return tokenKey;
    }

    private static byte[] randomSecret() {
        byte[] secret = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        return secret;
    }

    /** A hard link never replaces a file and never shows half of one. */
    private static void writeOnce(Path file, byte[] key) throws IOException {
        if (Files.exists(file)) {
            return;
        }
        Path draft = Files.createTempFile(file.getParent(), "new-", ".tmp");
        try {
            Files.writeString(draft, Base64.getEncoder().encodeToString(key) + "\n", StandardOpenOption.SYNC);
            Files.createLink(file, draft);
        } catch (FileAlreadyExistsException e) {
            // Another process was first, and its key stands.
        } finally {
            Files.delete(draft);
        }
    }

    private static SecretKey secret(Path file) throws IOException {
        try {
            byte[] secret = Base64.getDecoder().decode(Files.readString(file).strip());
            if (secret.length < SECRET_BYTES) {
                throw new IOException(file.getFileName() + " is shorter than " + SECRET_BYTES + " bytes");
            }
            return new SecretKeySpec(secret, "HmacSHA256");
        } catch (IllegalArgumentException e) {
            throw new IOException(file.getFileName() + " is not Base64", e);
        }
    }
}
