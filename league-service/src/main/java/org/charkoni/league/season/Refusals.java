package org.charkoni.league.season;

import static org.charkoni.contracts.refusal.Refusal.Kind.AGAINST_THE_RULES;
import static org.charkoni.contracts.refusal.Refusal.Kind.CONFLICT;
import static org.charkoni.contracts.refusal.Refusal.Kind.NOT_FOUND;

import org.charkoni.contracts.league.SeasonPlan;
import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.refusal.Refused;

/** Short forms of the refusals that this package raises. */
final class Refusals {
    private Refusals() {}

    static Refused refused(String code, String detail) {
        return AGAINST_THE_RULES.because(code, detail).raised();
    }

    /** A tournament's refusal, saying which division it is about. */
    static Refused in(SeasonPlan.Division division, Refused refused) {
        Refusal why = refused.refusal();
        return why.kind()
                .because(why.code(), division.name() + ": " + why.detail())
                .raised();
    }

    static Refused conflict(String code, String detail) {
        return CONFLICT.because(code, detail).raised();
    }

    static Refused notFound(String code, String detail) {
        return NOT_FOUND.because(code, detail).raised();
    }
}
