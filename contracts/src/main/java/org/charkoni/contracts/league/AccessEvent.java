package org.charkoni.contracts.league;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonSubTypes.Type;

/** Who may no longer do what. These stand in a club's stream or in the installation's. */
@JsonSubTypes(@Type(name = "token-revoked", value = AccessEvent.TokenRevoked.class))
public sealed interface AccessEvent extends LeagueEvent {
    /** The token with this id is refused from now on. */
    record TokenRevoked(String token) implements AccessEvent {}
}
