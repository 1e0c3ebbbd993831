/** Standings, pairings and results as tables to take away, with the names that the audience may see. */
@NullMarked
package org.charkoni.league.exports;

import org.jspecify.annotations.NullMarked;
