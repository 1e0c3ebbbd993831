package org.charkoni.contracts.log;

/** Hears, on the follower's thread, whenever what the stores hold may have changed. It must not block. */
public interface CommitListener {
    CommitListener NOBODY = new CommitListener() {
        @Override
        public void resumed() {}

        @Override
        public void applied(Batch batch) {}
    };

    /** The stores' checkpoints have been read. A store may be ahead of what it showed before or behind it, and no batch will say so. */
    void resumed();

    /** The batch's effects can be read, and its writers have yet to be answered. */
    void applied(Batch batch);
}
