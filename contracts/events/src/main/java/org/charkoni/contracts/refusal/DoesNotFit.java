package org.charkoni.contracts.refusal;

/**
 * Thrown by an {@code evolve} for an event that cannot follow its state. It is the only failure that a projection may
 * blame on a record: any other is a bug or an outage, and must not cost the record its effect.
 */
public final class DoesNotFit extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DoesNotFit(String why) {
        super(why);
    }
}
