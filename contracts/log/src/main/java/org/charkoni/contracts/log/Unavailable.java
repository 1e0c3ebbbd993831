package org.charkoni.contracts.log;

import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.refusal.Refusal.Kind;
import org.charkoni.contracts.refusal.Refused;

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

    /** For whoever catches an {@link InterruptedException}. It leaves the thread interrupted. */
    public static Refused interrupted() {
        Thread.currentThread().interrupt();
        return new Unavailable("The service is stopping.").raised();
    }
}
