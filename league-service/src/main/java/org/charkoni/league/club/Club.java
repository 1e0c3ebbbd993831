package org.charkoni.league.club;

import static org.charkoni.contracts.refusal.Refusal.Kind.AGAINST_THE_RULES;

import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.league.ClubEvent;
import org.charkoni.contracts.league.ClubEvent.ClubFounded;
import org.charkoni.contracts.league.ClubEvent.PlayerAdded;
import org.jspecify.annotations.Nullable;
import org.pcollections.OrderedPMap;
import org.pcollections.PMap;

/** A club. Its tournaments have histories of their own. */
public record Club(ClubId id, String name, PMap<PlayerId, Player> players) {
    public static Club evolve(@Nullable Club club, ClubEvent event, Stamp stamp) {
        if (event instanceof ClubFounded founded && club == null) {
            return new Club(stamp.club(), founded.name(), OrderedPMap.empty());
        }
        if (event instanceof PlayerAdded added && club != null) {
            Player player = new Player(added.player(), added.name(), added.ref(), added.publicName(), added.category());
            return new Club(club.id, club.name, club.players.plus(player.id(), player));
        }
        throw new IllegalStateException("The event does not fit the club: " + event);
    }

    /** A player that a request names in its body. */
    public Player member(PlayerId player) {
        Player member = players.get(player);
        if (member == null) {
            throw AGAINST_THE_RULES
                    .because(
                            "unknown-player",
                            "Player %s is not on the roster of %s. Add them first.".formatted(player, name))
                    .raised();
        }
        return member;
    }
}
