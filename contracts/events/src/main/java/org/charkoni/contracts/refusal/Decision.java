package org.charkoni.contracts.refusal;

import java.util.List;
import java.util.function.Supplier;

/** What {@code decide} returns: the events that a command causes, or why it is refused. */
public sealed interface Decision<E> {
    static <E> Decision<E> accept(List<? extends E> events) {
        return new Yes<>(List.copyOf(events));
    }

    static <E> Decision<E> refuse(Refusal refusal) {
        return new No<>(refusal);
    }

    /** Runs a decision whose guards raise their refusals. */
    static <E> Decision<E> of(Supplier<? extends List<? extends E>> guarded) {
        try {
            return accept(guarded.get());
        } catch (Refused refused) {
            return refuse(refused.refusal());
        }
    }

    /** The events, or else the refusal is raised. */
    List<E> orRaise();

    /** Accepted. No events means that there is nothing to record. */
    record Yes<E>(List<E> events) implements Decision<E> {
        @Override
        public List<E> orRaise() {
            return events;
        }
    }

    /** Refused. */
    record No<E>(Refusal refusal) implements Decision<E> {
        @Override
        public List<E> orRaise() {
            throw refusal.raised();
        }
    }
}
