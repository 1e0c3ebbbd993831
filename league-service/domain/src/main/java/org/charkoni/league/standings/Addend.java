package org.charkoni.league.standings;

import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.charkoni.contracts.id.EntryId;
import org.jspecify.annotations.Nullable;

/** A {@link Card.Term} whose reason is put into words only for a card, so that rows and cards share one calculation. */
record Addend(
        @Nullable Integer round, List<EntryId> opponents, BigFraction value, boolean cut, Supplier<String> reason) {

    static Addend of(Outing outing, List<EntryId> opponents, BigFraction value, Supplier<String> reason) {
        return new Addend(outing.round(), opponents, value, false, reason);
    }

    static Addend ofNoRound(BigFraction value, String reason) {
        return new Addend(null, List.of(), value, false, () -> reason);
    }

    static BigFraction total(List<Addend> addends) {
        return Exact.sum(addends, addend -> addend.cut ? BigFraction.ZERO : addend.value);
    }

    Addend cutAs(String why) {
        return new Addend(round, opponents, value, true, () -> reason.get() + "; cut as " + why);
    }

    Card.Term term() {
        return new Card.Term(round, opponents, value, cut, reason.get());
    }
}
