package org.charkoni.league.api;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.contracts.json.Keyword;
import org.charkoni.contracts.refusal.Refusal.Kind;
import org.charkoni.contracts.variant.Family;

/** Reads a family of games from an address. */
final class FamilyConverter {
    private FamilyConverter() {}

    static Family inPath(String keyword) {
        return named(keyword, Kind.NOT_FOUND, "family-not-found");
    }

    static Family inQuery(String keyword) {
        return named(keyword, Kind.MALFORMED, "wrong-value");
    }

    private static Family named(String keyword, Kind otherwise, String code) {
        String known = Stream.of(Family.values()).map(Family::keyword).collect(Collectors.joining(", "));
        return Keyword.find(Family.class, keyword)
                .orElseThrow(() -> otherwise
                        .because(code, "`family` must be one of " + known + ".")
                        .raised());
    }
}
