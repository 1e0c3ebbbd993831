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
     * Whether a record that has just arrived may be held for a moment, to share a batch with later ones. It never is if
     * somebody waits. The store may act now on what is pressing about it, but saves nothing. Called by the same thread.
     *
     * @param held all that has yet to be applied, with this record
     */
    default boolean putsOff(RawRecord record, Batch held) {
        return false;
    }
}
