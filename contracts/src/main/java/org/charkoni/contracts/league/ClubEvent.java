package org.charkoni.contracts.league;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonSubTypes.Type;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TextId;
import org.jspecify.annotations.Nullable;

/** The history of the club itself and its roster. */
@JsonSubTypes({
    @Type(name = "club-founded", value = ClubEvent.ClubFounded.class),
    @Type(name = "player-added", value = ClubEvent.PlayerAdded.class)
})
public sealed interface ClubEvent extends LeagueEvent {
    /** The first event of a club's stream. */
    record ClubFounded(String name) implements ClubEvent {}

    /**
     * Somebody joins the roster.
     *
     * @param ref the club's own number for them
     * @param publicName if set, the only name that the public sees
     */
    record PlayerAdded(
            PlayerId player,
            TextId name,
            @Nullable TextId ref,
            @Nullable TextId publicName,
            @Nullable String category) implements ClubEvent {}
}
