/**
 * Points, tie-breaks and ranks, worked out afresh from a tournament's rounds as {@code docs/standings.md} defines them.
 * Plain Java and exact fractions. Start at {@link org.charkoni.league.standings.Standings}.
 */
@NullMarked
package org.charkoni.league.standings;

import org.jspecify.annotations.NullMarked;
