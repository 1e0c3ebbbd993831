package org.charkoni.league.refusal;

import static org.charkoni.contracts.refusal.Refusal.Kind.AGAINST_THE_RULES;
import static org.charkoni.contracts.refusal.Refusal.Kind.CONFLICT;
import static org.charkoni.contracts.refusal.Refusal.Kind.NOT_FOUND;

import com.google.errorprone.annotations.FormatMethod;
import com.google.errorprone.annotations.FormatString;
import org.charkoni.contracts.refusal.Refused;

/** Short forms of the refusals that decisions raise. Give an entry or a player by id, to which the desk adds a name. */
public final class Refusals {
    private Refusals() {}

    @FormatMethod
    public static Refused refused(String code, @FormatString String detail, Object... facts) {
        return AGAINST_THE_RULES.because(code, String.format(detail, facts)).raised();
    }

    @FormatMethod
    public static Refused conflict(String code, @FormatString String detail, Object... facts) {
        return CONFLICT.because(code, String.format(detail, facts)).raised();
    }

    @FormatMethod
    public static Refused notFound(String code, @FormatString String detail, Object... facts) {
        return NOT_FOUND.because(code, String.format(detail, facts)).raised();
    }
}
