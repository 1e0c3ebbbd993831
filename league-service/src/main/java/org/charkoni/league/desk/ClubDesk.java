package org.charkoni.league.desk;

import static org.charkoni.league.refusal.Refusals.conflict;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.league.ClubEvent.ClubFounded;
import org.charkoni.contracts.league.ClubEvent.PlayerAdded;
import org.charkoni.contracts.log.Draft;
import org.charkoni.contracts.personal.Words;
import org.charkoni.http.access.Caller;
import org.charkoni.league.club.Club;
import org.charkoni.league.club.Player;
import org.charkoni.league.store.Archive;
import org.charkoni.league.store.Texts;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Founds clubs and adds players to their rosters. */
@Singleton
public class ClubDesk {
    private final Scribe scribe;
    private final Archive archive;
    private final Texts texts;

    public record NewClub(
            @Schema(examples = "Riverside Pachisi Club") String name) {}

    public record NewPlayer(
            String name,

            @Schema(description = "The club's own number for them, which no other player has") @Nullable
            String ref,

            @Schema(description = "If set, the only name shown without the club's token") @Nullable
            String publicName,

            @Schema(description = "For class and age prizes", examples = "U12") @Nullable
            String category) {}

    ClubDesk(Scribe scribe, Archive archive, Texts texts) {
        this.scribe = scribe;
        this.archive = archive;
        this.texts = texts;
    }

    public Club found(Caller caller, NewClub club) {
        caller.requireAdmin();
        ClubId id = new ClubId(caller.commandId().creates("club"));
        String name = Words.name("name", club.name());
        scribe.write(caller, id, draft -> List.of(new ClubFounded(name)));
        return archive.club(id);
    }

    public PlayerId addPlayer(Caller caller, ClubId club, NewPlayer player) {
        PlayerId id = new PlayerId(caller.commandId().creates("player"));
        scribe.write(caller, archive.club(club).id(), draft -> {
            if (player.ref() != null) {
                unusedRef(archive.club(club), id, Words.name("ref", player.ref()));
            }
            return List.of(new PlayerAdded(
                    id,
                    draft.cite("name", Words.name("name", player.name())),
                    citeIfGiven(draft, "ref", player.ref()),
                    citeIfGiven(draft, "publicName", player.publicName()),
                    player.category() == null ? null : Words.name("category", player.category())));
        });
        return id;
    }

    /** Returns the ref, or refuses it if any other player has it. */
    String unusedRef(Club club, PlayerId owner, String ref) {
        List<TextId> refs = club.members().stream()
                .filter(player -> !player.id().equals(owner))
                .map(Player::ref)
                .filter(Objects::nonNull)
                .toList();
        if (texts.of(refs).values().stream().anyMatch(ref::equalsIgnoreCase)) {
            throw conflict("ref-taken", "Another player of this club has the `ref` %s.", ref);
        }
        return ref;
    }

    private static @Nullable TextId citeIfGiven(Draft draft, String field, @Nullable String typed) {
        return typed == null ? null : draft.cite(field, Words.name(field, typed));
    }
}
