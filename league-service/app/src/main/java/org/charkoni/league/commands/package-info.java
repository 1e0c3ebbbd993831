/**
 * The organiser's desk: every command of the league, for the API and the pages alike. A command checks who gives it
 * and the words that it was given, has a pure decider judge it, and appends the events to the club's stream or the
 * installation's. It reads state from the store, and names from the noticeboard. Only an erasure reaches further: the
 * {@code ErasureSweeper} writes its tombstones, and has the database scrubbed.
 */
@NullMarked
package org.charkoni.league.commands;

import org.jspecify.annotations.NullMarked;
