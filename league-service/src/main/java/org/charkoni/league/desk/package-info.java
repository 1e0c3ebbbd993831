/**
 * The organiser's desk: every command of the league, for the API and the pages alike. A command checks the words that
 * it was given, has a pure decider judge it, and appends the events to the club's stream. It writes nowhere else.
 */
@NullMarked
package org.charkoni.league.desk;

import org.jspecify.annotations.NullMarked;
