package org.charkoni.contracts.access;

import java.time.Instant;
import java.util.UUID;

/**
 * What a token allows.
 *
 * @param id names the token in records
 */
public record Grant(String id, Role role, Instant expires) {
    public static Grant admin(Instant expires) {
        return new Grant(UUID.randomUUID().toString(), Role.ADMIN, expires);
    }

    public Actor actor() {
        return new Actor(role, id);
    }
}
