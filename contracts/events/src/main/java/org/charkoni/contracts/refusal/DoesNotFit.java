package org.charkoni.contracts.refusal;

import java.util.function.Supplier;

/**
 * Thrown by an {@code evolve} for an event that cannot follow its state. It is the only failure that a projection may
 * blame on a record: any other is a bug or an outage, and must not cost the record its effect.
 */
public final class DoesNotFit extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DoesNotFit(String why) {
        super(why);
    }

    /** For an {@code evolve} that shares its look-ups with the deciders, which refuse an id that the state lacks. */
    public static <S> S ifRefused(Supplier<S> evolve) {
        try {
            return evolve.get();
        } catch (Refused unknownId) {
            throw new DoesNotFit(unknownId.refusal().detail());
        }
    }
}
