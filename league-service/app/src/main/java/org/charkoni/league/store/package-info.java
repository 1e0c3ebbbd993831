/**
 * Follows the three topics into PostgreSQL, and replays a club's or a tournament's history from there. Only the
 * projections write to the database, and nothing here appends to the log.
 */
@NullMarked
package org.charkoni.league.store;

import org.jspecify.annotations.NullMarked;
