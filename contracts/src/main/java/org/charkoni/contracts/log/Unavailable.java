package org.charkoni.contracts.log;

import org.charkoni.contracts.refusal.Refusal;

/** The log could not be reached in time. Whether a write took effect is unknown, so the client repeats it. */
public record Unavailable(String cause) implements Refusal {
    @Override
    public String code() {
        return "unavailable";
    }

    @Override
    public String detail() {
        return cause + " Repeat the request in a moment, with the same Idempotency-Key if it was a write.";
    }

    @Override
    public Kind kind() {
        return Kind.UNAVAILABLE;
    }
}
