/**
 * Every command of the league, for the API and the pages alike. A command checks its caller's scope and the words that
 * it was given, has a pure decider judge it on the current aggregate, and appends the events to the club's stream.
 */
@NullMarked
package org.charkoni.league.commands;

import org.jspecify.annotations.NullMarked;
