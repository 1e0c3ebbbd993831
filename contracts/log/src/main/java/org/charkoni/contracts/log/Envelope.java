package org.charkoni.contracts.log;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.id.Hash;

/**
 * One record: all the events of one command, so that it is applied whole or not at all.
 *
 * @param prev the hash of the stored bytes of the stream's record before this one
 */
public record Envelope<E>(
        int schema, UUID stream, long version, Hash prev, CommandId commandId, Instant at, Actor by, List<E> events) {
    public static final int SCHEMA = 1;

    /** No writer of ours appends an empty record, so that is how the codec hands over events that it cannot read. */
    public boolean hasReadableEvents() {
        return !events.isEmpty();
    }
}
