package org.charkoni.contracts.json;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** An enum whose constants are written in kebab-case: {@code HEAD_TO_HEAD} is {@code "head-to-head"}. */
public interface Keyword {
    String name();

    default String keyword() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static <E extends Enum<E> & Keyword> Optional<E> find(Class<E> type, String keyword) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> constant.keyword().equals(keyword))
                .findFirst();
    }
}
