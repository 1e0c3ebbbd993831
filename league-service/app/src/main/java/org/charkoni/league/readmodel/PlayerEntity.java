package org.charkoni.league.readmodel;

import jakarta.persistence.Entity;
import java.util.UUID;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.league.club.Player;
import org.jspecify.annotations.Nullable;

/** Somebody who is or was on a roster. Their names are in {@link PersonalTextEntity}, where they can be erased. */
@Entity(name = "Player")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class PlayerEntity extends ClubOwnedEntity {
    /** From 1, in the order in which they joined. */
    public int number;

    public UUID nameText;
    public @Nullable UUID refText;
    public @Nullable UUID publicNameText;
    public @Nullable String category;
    public @Nullable UUID mergedInto;
    public boolean erased;

    public void update(Player player, int joinedAs, @Nullable PlayerId goesOnAs) {
        number = joinedAs;
        nameText = player.name().value();
        refText = player.ref() == null ? null : player.ref().value();
        publicNameText =
                player.publicName() == null ? null : player.publicName().value();
        category = player.category() == null ? null : ColumnValues.text(player.category());
        mergedInto = goesOnAs == null ? null : goesOnAs.value();
        erased = player.erased();
    }
}
