package org.charkoni.league.pairing;

import org.charkoni.contracts.refusal.Refusal.Kind;
import org.charkoni.contracts.refusal.Refused;

/** Why a round cannot be paired, where several formats share the reason. */
final class Unpairable {
    private Unpairable() {}

    static Refused tooFewEntries(int available) {
        String detail = "Too few entries can play this round to fill a table: %d. Add entries, or bring some back.";
        return Kind.AGAINST_THE_RULES
                .because("too-few-entries", detail.formatted(available))
                .raised();
    }

    static Refused noRoundLeft() {
        String detail = "The format has no round left to pair. Finish the tournament, or make a round by hand.";
        return Kind.AGAINST_THE_RULES.because("no-round-left", detail).raised();
    }

    static Refused everyGameWaits() {
        String detail = "Every game that is due needs an entry that asked for a bye. Cancel a bye to pair the round.";
        return Kind.AGAINST_THE_RULES.because("too-few-entries", detail).raised();
    }
}
