package org.charkoni.contracts.log;

/** A projection's store is away, full or busy. Nothing was saved, and the follower tries the same records again. */
public final class StoreUnavailable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public StoreUnavailable(Throwable cause) {
        super(cause);
    }
}
