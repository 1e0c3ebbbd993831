package org.charkoni.deploy.backup;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.zip.GZIPOutputStream;

/** Writes entries in the backup's format. Without {@link #finish}, no reader takes what it wrote for a backup. */
final class BackupWriter implements Closeable {

    private static final int BUFFER_BYTES = 64 * 1024;

    private final MessageDigest checksum = BackupEntry.newChecksum();
    private final OutputStream out;

    BackupWriter(OutputStream file, Instant taken) throws IOException {
        out = new DigestOutputStream(
                new BufferedOutputStream(new GZIPOutputStream(file, BUFFER_BYTES), BUFFER_BYTES), checksum);
        out.write((BackupEntry.MAGIC + BackupEntry.FORMAT + "\n").getBytes(US_ASCII));
        write(new BackupEntry(
                BackupEntry.ABOUT, BackupEntry.TAKEN, taken.toString().getBytes(US_ASCII)));
    }

    void write(BackupEntry entry) throws IOException {
        begin(entry.kind(), entry.name(), entry.bytes().length);
        end(entry.bytes());
    }

    void finish() throws IOException {
        begin(BackupEntry.END, BackupEntry.CHECKSUM, 2 * checksum.getDigestLength());
        end(BackupEntry.written(checksum));
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private void begin(String kind, String name, int length) throws IOException {
        out.write((kind + " " + name + " " + length + "\n").getBytes(US_ASCII));
    }

    private void end(byte[] bytes) throws IOException {
        out.write(bytes);
        out.write('\n');
    }
}
