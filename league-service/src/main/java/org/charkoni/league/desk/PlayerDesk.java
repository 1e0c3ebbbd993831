package org.charkoni.league.desk;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Function;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.league.ClubEvent.PlayerChanged;
import org.charkoni.contracts.personal.Words;
import org.charkoni.http.access.Caller;
import org.charkoni.league.club.Club;
import org.charkoni.league.club.Player;
import org.charkoni.league.player.Identity;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Changes, merges and erases players. Each method returns the club with the command applied. */
@Singleton
public class PlayerDesk {
    private final Scribe scribe;
    private final Archive archive;
    private final ClubDesk clubs;
    private final Sweeper sweeper;

    @Schema(description = "Who a duplicate really is")
    public record Merger(
            @Schema(description = "The player who goes on, with the results of both")
            PlayerId into) {}

    PlayerDesk(Scribe scribe, Archive archive, ClubDesk clubs, Sweeper sweeper) {
        this.scribe = scribe;
        this.archive = archive;
        this.clubs = clubs;
        this.sweeper = sweeper;
    }

    public Club change(Caller caller, PlayerId id, PlayerChange change) {
        ClubId clubId = archive.clubOf(id).id();
        scribe.write(caller, clubId, draft -> {
            Club club = archive.club(clubId);
            Player old = club.member(id);
            TextId name = change.name() == null ? old.name() : draft.cite("name", Words.name("name", change.name()));
            TextId ref = changed(
                    "ref", change.ref(), old.ref(), words -> draft.cite("ref", clubs.unusedRef(club, id, words)));
            TextId publicName = changed(
                    "publicName", change.publicName(), old.publicName(), words -> draft.cite("publicName", words));
            String category = changed("category", change.category(), old.category(), words -> words);
            return List.of(new PlayerChanged(id, name, ref, publicName, category));
        });
        return archive.club(clubId);
    }

    public Club merge(Caller caller, PlayerId id, Merger merger) {
        ClubId club = archive.clubOf(id).id();
        scribe.write(
                caller,
                club,
                draft -> Identity.merge(
                        archive.club(club),
                        archive.tournamentsOf(club).stream()
                                .map(archive::tournament)
                                .toList(),
                        id,
                        merger.into()));
        return archive.club(club);
    }

    /** The tombstones follow the event, so no name is lost to a command that failed. A repeat writes them again. */
    public Club erase(Caller caller, PlayerId id) {
        ClubId clubId = archive.clubOf(id).id();
        scribe.write(caller, clubId, draft -> Identity.erase(archive.club(clubId), id));
        Club club = archive.club(clubId);
        sweeper.bury(club.person(id).texts());
        return club;
    }

    private static <T> @Nullable T changed(
            String field, @Nullable String typed, @Nullable T old, Function<String, T> kept) {
        if (typed == null) {
            return old;
        }
        return Words.trim(typed).isEmpty() ? null : kept.apply(Words.name(field, typed));
    }
}
