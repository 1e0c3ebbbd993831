package org.charkoni.league.club;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.league.ClubEvent.Erased;
import org.charkoni.contracts.league.ClubEvent.PlayerAdded;
import org.charkoni.contracts.league.ClubEvent.PlayerChanged;
import org.charkoni.contracts.personal.TextChecks;
import org.jspecify.annotations.Nullable;

/**
 * Somebody on a club's roster. The words behind the text ids are kept apart, where they can be erased.
 *
 * @param texts every name and ref that they have had, which is what an erasure must reach
 * @param erased if so, none of their texts may be looked up
 */
public record Player(
        PlayerId id,
        TextId name,
        @Nullable TextId ref,
        @Nullable TextId publicName,
        @Nullable String category,
        List<TextId> texts,
        boolean erased) {

    static Player of(PlayerAdded e) {
        List<TextId> texts = given(e.name(), e.ref(), e.publicName());
        return new Player(e.player(), e.name(), e.ref(), e.publicName(), e.category(), texts, false);
    }

    Player after(PlayerChanged e) {
        List<TextId> all = textsAnd(given(e.name(), e.ref(), e.publicName()));
        return new Player(id, e.name(), e.ref(), e.publicName(), e.category(), all, erased);
    }

    /** The category stays, so that past prize lists do. */
    Player after(Erased e) {
        return new Player(id, name, null, null, category, textsAnd(e.texts()), true);
    }

    Player absorbing(Player duplicate) {
        return new Player(id, name, ref, publicName, category, textsAnd(duplicate.texts), erased);
    }

    public boolean isIn(String wanted) {
        return TextChecks.asStored(wanted).equalsIgnoreCase(category);
    }

    private List<TextId> textsAnd(Collection<TextId> more) {
        return Stream.concat(texts.stream(), more.stream()).distinct().toList();
    }

    private static List<TextId> given(TextId name, @Nullable TextId ref, @Nullable TextId publicName) {
        return Stream.of(name, ref, publicName).filter(Objects::nonNull).toList();
    }
}
