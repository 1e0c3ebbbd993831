package org.charkoni.contracts.league;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonSubTypes.Type;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** An event in a club's stream. Each kind has a history of its own, which can be replayed without the others. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({@Type(ClubEvent.class), @Type(TournamentEvent.class)})
public sealed interface LeagueEvent permits ClubEvent, TournamentEvent {}
