/**
 * Standings, pairings and results as tables to take away, with the names that the audience may see. It reads the store
 * and the noticeboard, and heads results with the columns that {@code imports} reads back.
 */
@NullMarked
package org.charkoni.league.exports;

import org.jspecify.annotations.NullMarked;
