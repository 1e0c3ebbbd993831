/**
 * Follows the three topics into PostgreSQL. A batch is folded with the aggregates' own {@code evolve}, and the rows
 * are written from the new state, so no event has a second handler.
 */
@NullMarked
package org.charkoni.league.projection;

import org.jspecify.annotations.NullMarked;
