package org.charkoni.league.api;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.contracts.json.Keyword;
import org.charkoni.contracts.refusal.Refusal.Kind;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.contracts.variant.Family;
import org.jspecify.annotations.Nullable;

/** Reads one of a fixed set of words from an address. */
final class KeywordParameters {
    private KeywordParameters() {}

    static Family familyInPath(String keyword) {
        return Keyword.find(Family.class, keyword)
                .orElseThrow(() -> Kind.NOT_FOUND
                        .because("family-not-found", mustBe("family", Family.class))
                        .raised());
    }

    static <E extends Enum<E> & Keyword> @Nullable E inQuery(String name, Class<E> type, @Nullable String keyword) {
        return keyword == null
                ? null
                : Keyword.find(type, keyword)
                        .orElseThrow(() -> Kind.MALFORMED
                                .because("wrong-value", mustBe(name, type))
                                .raised());
    }

    static @Nullable String variantInQuery(@Nullable String id) {
        try {
            return id == null ? null : Catalogue.standard().variant(id).id();
        } catch (Refused unknown) {
            throw Kind.MALFORMED
                    .because("wrong-value", unknown.refusal().detail())
                    .raised();
        }
    }

    private static String mustBe(String name, Class<? extends Keyword> type) {
        return Stream.of(type.getEnumConstants())
                .map(Keyword::keyword)
                .collect(Collectors.joining(", ", "`" + name + "` must be one of ", "."));
    }
}
