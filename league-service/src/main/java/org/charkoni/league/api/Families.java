package org.charkoni.league.api;

import java.util.List;
import java.util.stream.Stream;
import org.charkoni.contracts.refusal.Refusal.Kind;
import org.charkoni.contracts.variant.Family;

/** Reads a family of games from an address. */
final class Families {
    private Families() {}

    static Family inPath(String keyword) {
        return named(keyword, Kind.NOT_FOUND, "family-not-found");
    }

    static Family inQuery(String keyword) {
        return named(keyword, Kind.MALFORMED, "wrong-value");
    }

    private static Family named(String keyword, Kind otherwise, String code) {
        for (Family family : Family.values()) {
            if (family.keyword().equals(keyword)) {
                return family;
            }
        }
        List<String> known = Stream.of(Family.values()).map(Family::keyword).toList();
        throw otherwise
                .because(code, "`family` must be one of " + String.join(", ", known) + ".")
                .raised();
    }
}
