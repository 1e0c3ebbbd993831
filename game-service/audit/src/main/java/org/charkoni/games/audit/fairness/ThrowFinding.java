package org.charkoni.games.audit.fairness;

import org.charkoni.contracts.json.Keyword;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What a p-value comes to. */
@Schema(name = "ThrowFinding")
public enum ThrowFinding implements Keyword {
    TOO_FEW_THROWS,
    ORDINARY,
    UNUSUAL,
    VERY_UNUSUAL;

    static final int FEWEST_THROWS = 30;

    /** Applies the Bonferroni correction for the number of people looked at. */
    static ThrowFinding of(int throwCount, PValue p, int lookedAt) {
        double adjusted = p.value() * lookedAt;
        if (throwCount < FEWEST_THROWS) {
            return TOO_FEW_THROWS;
        }
        return adjusted <= 0.001 ? VERY_UNUSUAL : adjusted <= 0.05 ? UNUSUAL : ORDINARY;
    }
}
