package org.charkoni.league.imports;

import org.charkoni.contracts.id.PlayerId;
import org.jspecify.annotations.Nullable;

/** Somebody on the roster, or about to be, with their words looked up. */
public record Person(
        PlayerId id,
        String name,
        @Nullable String ref,
        @Nullable String publicName,
        @Nullable String category) {
    static Person of(PlayerId id, Mention mention) {
        return new Person(id, mention.name(), mention.ref(), mention.publicName(), mention.category());
    }

    Person updatedBy(Mention mention) {
        return new Person(
                id,
                name,
                either(mention.ref(), ref),
                either(mention.publicName(), publicName),
                either(mention.category(), category));
    }

    private static @Nullable String either(@Nullable String given, @Nullable String held) {
        return given == null ? held : given;
    }

    String described() {
        return ref == null ? name : name + " (ref " + ref + ")";
    }
}
