package org.charkoni.contracts.access;

import org.charkoni.contracts.json.Keyword;

/** The capacity in which somebody acts. */
public enum Role implements Keyword {
    ADMIN,
    ORGANISER,
    ARBITER,
    SCORER,
    PLAYER,
    /** One of our services, following up what it read in the log. No token has this role. */
    SERVICE
}
