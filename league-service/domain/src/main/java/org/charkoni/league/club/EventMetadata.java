package org.charkoni.league.club;

import java.time.Instant;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.id.ClubId;

/** Which record of a club's stream an event came in, when, and from whom. */
public record EventMetadata(ClubId club, long version, Instant at, Actor by) {}
