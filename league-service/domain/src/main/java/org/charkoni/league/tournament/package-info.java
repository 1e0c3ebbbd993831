/**
 * A tournament as its events have made it, and the decisions that make new events. Plain Java: it uses pairing and
 * standings, and is given its ids and its time. A decision raises its refusal from the guard that finds it.
 */
@NullMarked
package org.charkoni.league.tournament;

import org.jspecify.annotations.NullMarked;
