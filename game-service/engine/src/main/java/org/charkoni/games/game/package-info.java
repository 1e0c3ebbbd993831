/**
 * The game aggregate. {@code Referee} decides the events of an action and {@code Arbiter} those of a ruling, {@code Game}
 * evolves by them, and {@code RecordReview} decides a stored record again for the audit. No framework, clock or random
 * source.
 */
@NullMarked
package org.charkoni.games.game;

import org.jspecify.annotations.NullMarked;
