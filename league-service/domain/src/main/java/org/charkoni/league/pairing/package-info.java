/**
 * Who plays whom next. Start at {@link org.charkoni.league.pairing.Pairings}. Plain Java: every answer is a function of
 * the {@link org.charkoni.league.pairing.Field} alone, so nothing is remembered between rounds.
 */
@NullMarked
package org.charkoni.league.pairing;

import org.jspecify.annotations.NullMarked;
