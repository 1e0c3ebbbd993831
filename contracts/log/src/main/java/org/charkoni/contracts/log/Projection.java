package org.charkoni.contracts.log;

import java.util.Map;

/** A store's view of one topic. It keeps its offsets with its data, so the two can never disagree. */
public interface Projection {
    Topic topic();

    /** By partition number, for the partitions that have had a record. */
    Map<Integer, Checkpoint> checkpoints();

    /** Saves the batch's effects and its checkpoint together, or throws and saves nothing. Called by one thread. */
    void apply(Batch batch);

    /**
     * Whether a record may be held for a moment, to share a batch with later ones. A batch with a record that may not
     * is applied at once, as is one that somebody awaits.
     */
    default boolean mayWait(RawRecord record) {
        return false;
    }
}
