package org.charkoni.contracts.league;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonSubTypes.Type;
import org.charkoni.contracts.access.Grant;

/** Who may do what. These stand in a club's stream, or in the installation's for a token that has no club. */
@JsonSubTypes({
    @Type(name = "token-issued", value = AccessEvent.TokenIssued.class),
    @Type(name = "token-revoked", value = AccessEvent.TokenRevoked.class)
})
public sealed interface AccessEvent extends LeagueEvent {
    /** What a token allows. The token itself is this grant signed, and is never in the log. */
    record TokenIssued(Grant grant) implements AccessEvent {}

    /** The token with this id is refused from now on. */
    record TokenRevoked(String token) implements AccessEvent {}
}
