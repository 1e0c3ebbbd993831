package org.charkoni.contracts.log;

import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The log as one instance sees it. Every method raises {@link Unavailable} rather than pass its deadline. */
public interface Log {
    /**
     * Returns once the records are durable and this instance's store has read past them.
     *
     * @param records values by key; null is a tombstone
     */
    void append(Topic topic, Map<UUID, byte @Nullable []> records, Deadline deadline);

    /** Returns once this instance's store has all that the key's partition held at the call. */
    void catchUp(Topic topic, UUID key, Deadline deadline);

    /** The same for every partition of a topic. */
    void catchUp(Topic topic, Deadline deadline);

    /**
     * Changes when this instance's store is found to have moved back, and again when it has caught up. What was read
     * from the store in one epoch justifies no write and no refusal in another.
     */
    long epoch();
}
