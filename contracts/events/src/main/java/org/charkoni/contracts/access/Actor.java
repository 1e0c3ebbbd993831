package org.charkoni.contracts.access;

import org.jspecify.annotations.Nullable;

/**
 * Who caused a record.
 *
 * @param token the id of the token that was shown, never the token itself
 */
public record Actor(Role role, @Nullable String token) {
    public static final Actor SERVICE = new Actor(Role.SERVICE, null);
}
