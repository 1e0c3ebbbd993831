package org.charkoni.contracts.json;

import java.util.Locale;

/** An enum whose constants are written in kebab-case: {@code HEAD_TO_HEAD} is {@code "head-to-head"}. */
public interface Keyword {
    String name();

    default String keyword() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
