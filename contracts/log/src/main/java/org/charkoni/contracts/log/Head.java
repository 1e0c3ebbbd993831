package org.charkoni.contracts.log;

import java.time.Instant;
import org.charkoni.contracts.id.Hash;

/** A stream's latest accepted record. */
public record Head(long version, Hash hash, Instant at) {
    public static final Head EMPTY = new Head(0, Hash.NONE, Instant.EPOCH);

    /**
     * The acceptance rule. Kafka has no conditional append, so readers decide; a stream lives in one partition, so
     * they all decide alike.
     */
    public boolean accepts(Envelope<?> record) {
        return record.version() == version + 1 && record.prev().equals(hash);
    }

    /** A writer only builds on a head that it has read, so a record further ahead means that one is missing. */
    public boolean isGapBefore(Envelope<?> record) {
        return record.version() > version + 1;
    }
}
