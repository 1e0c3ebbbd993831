package org.charkoni.contracts.variant;

import org.charkoni.contracts.refusal.Refusal;

/** An option that the game cannot be played with. The fault completes the sentence that names it. */
public record BadOption(String option, String fault) implements Refusal {
    private static final int LONGEST_NAME = 60;

    @Override
    public String code() {
        return "bad-option";
    }

    @Override
    public String detail() {
        return "The option \"%s\" %s.".formatted(shortened(option), fault);
    }

    static String shortened(String name) {
        return name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) + "…" : name;
    }
}
