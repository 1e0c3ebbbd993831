package org.charkoni.league.pairing;

import static org.charkoni.league.refusal.Refusals.refused;

import org.charkoni.contracts.refusal.Refused;

/** Why a round cannot be paired, where several formats share the reason. */
final class Unpairable {
    private Unpairable() {}

    static Refused tooFewEntries(int available) {
        return refused(
                "too-few-entries",
                "Too few entries can play this round to fill a table: %d. Add entries, or bring some back.",
                available);
    }

    static Refused noRoundLeft() {
        return refused(
                "no-round-left",
                "The format has no round left to pair. Finish the tournament, or make a round by hand.");
    }

    static Refused everyGameWaits() {
        return refused(
                "too-few-entries",
                "Every game that is due needs an entry that asked for a bye. Cancel a bye to pair the round.");
    }
}
