/**
 * One game's history. {@code Referee} decides what an action causes and {@code Arbiter} what a ruling does, {@code Game}
 * is what the events add up to, and {@code RecordReview} decides a record afresh. Plain Java: no framework, clock or random source.
 */
@NullMarked
package org.charkoni.games.game;

import org.jspecify.annotations.NullMarked;
