package org.charkoni.league.queries;

import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.league.club.Club;
import org.charkoni.league.club.Player;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Clubs and their rosters. */
@Singleton
public class ClubQueries {
    private final NameResolver nameResolver;

    @Schema(name = "Club")
    public record ClubView(ClubId id, String name) {
        public static ClubView of(Club club) {
            return new ClubView(club.id(), club.name());
        }
    }

    @Schema(name = "Player", description = "A player, as the club sees them")
    public record PlayerView(
            @Schema(description = "After a merge, the id of the player who goes on")
            PlayerId id,

            @Schema(description = "Their full name, or a placeholder once they are erased")
            String name,

            @Schema(description = "The club's own number for them") @Nullable
            String ref,

            @Schema(description = "If set, the only name shown without the club's token") @Nullable
            String publicName,

            @Schema(description = "For class and age prizes") @Nullable
            String category,

            @Schema(description = "Whether they have been forgotten")
            boolean erased) {}

    ClubQueries(NameResolver nameResolver) {
        this.nameResolver = nameResolver;
    }

    /** In alphabetical order, without those who were merged or erased. */
    public List<PlayerView> roster(Club club) {
        return views(club, club.members()).stream()
                .sorted(Comparator.comparing(PlayerView::name, Names.ALPHABETICAL))
                .toList();
    }

    /** For an id that was merged, this is the player who goes on. */
    public PlayerView player(Club club, PlayerId id) {
        return views(club, List.of(club.person(id))).get(0);
    }

    private List<PlayerView> views(Club club, Collection<Player> players) {
        Names names = nameResolver.inFull(club, players.stream().map(Player::id));
        var words =
                nameResolver.words(players.stream().flatMap(player -> Stream.of(player.ref(), player.publicName())));
        return players.stream()
                .map(player -> new PlayerView(
                        player.id(),
                        names.of(player.id()),
                        words.apply(player.ref()),
                        words.apply(player.publicName()),
                        player.category(),
                        player.erased()))
                .toList();
    }
}
