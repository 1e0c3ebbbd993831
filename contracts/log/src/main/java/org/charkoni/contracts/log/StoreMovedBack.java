package org.charkoni.contracts.log;

/** A store has lost commits, as in a failover or a restore. The follower resumes from the checkpoints that it has now. */
public final class StoreMovedBack extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public StoreMovedBack(String how) {
        super(how);
    }
}
