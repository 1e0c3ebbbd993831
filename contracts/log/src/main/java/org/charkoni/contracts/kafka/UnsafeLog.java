package org.charkoni.contracts.kafka;

/** The log is set up to lose data, or is not the one that the store was built from. The service must not start. */
public final class UnsafeLog extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnsafeLog(String sentence) {
        super(sentence);
    }
}
