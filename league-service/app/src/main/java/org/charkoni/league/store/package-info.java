/**
 * The event store: each club's accepted records in PostgreSQL, and the aggregates that are replayed from them. Only
 * the projections write here.
 */
@NullMarked
package org.charkoni.league.store;

import org.jspecify.annotations.NullMarked;
