package org.charkoni.league.access;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.league.AccessEvent;
import org.charkoni.contracts.league.AccessEvent.TokenIssued;
import org.charkoni.contracts.league.AccessEvent.TokenRevoked;
import org.charkoni.contracts.league.Sitter;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.league.club.EventMetadata;
import org.jspecify.annotations.Nullable;
import org.pcollections.OrderedPMap;
import org.pcollections.PMap;

/** The grants of one stream that have not been revoked, oldest first. */
public record IssuedGrants(PMap<String, Grant> grants) {
    public static final IssuedGrants EMPTY = new IssuedGrants(OrderedPMap.empty());

    public static IssuedGrants evolve(@Nullable IssuedGrants before, AccessEvent event, EventMetadata metadata) {
        PMap<String, Grant> grants = Objects.requireNonNullElse(before, EMPTY).grants;
        return new IssuedGrants(
                event instanceof TokenIssued issued
                        ? grants.plus(issued.grant().id(), issued.grant())
                        : grants.minus(((TokenRevoked) event).token()));
    }

    public List<Grant> validAt(Instant instant) {
        return grants.values().stream()
                .filter(grant -> grant.expires().isAfter(instant))
                .toList();
    }

    /** Revokes the tokens of the seats that have changed hands. */
    public List<TokenRevoked> afterReseating(TableId table, List<Sitter> before, List<Sitter> after) {
        List<Seat> changed = after.stream()
                .filter(sitter -> !before.contains(sitter))
                .map(Sitter::seat)
                .toList();
        return grants.values().stream()
                .filter(grant -> grant.sitsAt(table)
                        && changed.stream()
                                .anyMatch(seat -> seat == grant.scope().seat()))
                .map(grant -> new TokenRevoked(grant.id()))
                .toList();
    }
}
