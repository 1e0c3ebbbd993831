package org.charkoni.contracts.log;

import java.util.Map;
import org.charkoni.contracts.refusal.DoesNotFit;

/**
 * A store's view of one topic. It keeps its offsets with its data, so the two can never disagree. One thread calls it.
 *
 * <p>A projection itself deals with an event that {@link DoesNotFit}. Its methods may throw {@link StoreUnavailable} to be
 * called again, or {@link StoreMovedBack} to have the follower resume from the checkpoints. Any other exception is taken
 * for a bug: it stops the partition and fails readiness, and no record is passed over.
 */
public interface Projection {
    Topic topic();

    /**
     * By partition number, for the partitions that have had a record. Asked at the start, and again after any store has
     * moved back, so this is the place to drop caches. It may take minutes.
     */
    Map<Integer, Checkpoint> checkpoints();

    /** Saves the batch's effects and its checkpoint together, or throws and saves nothing. */
    void apply(Batch batch);

    /**
     * Whether a record may be held for a moment, to share a batch with later ones. A batch with a record that may not
     * is applied at once, as is one that somebody awaits.
     */
    default boolean mayWait(RawRecord record) {
        return false;
    }

    /** Called about once a second, records or not, so that an idle service too notices a store that has moved back. */
    default void checkStore() {}
}
