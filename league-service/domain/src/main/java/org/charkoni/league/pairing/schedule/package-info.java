/**
 * The combinatorics of seating, on entries numbered from 0. A table is an array of such numbers, and a round a list of
 * tables. Knows nothing of tournaments.
 */
@NullMarked
package org.charkoni.league.pairing.schedule;

import org.jspecify.annotations.NullMarked;
