/**
 * One game's history: {@link org.charkoni.games.game.Referee} decides what a command causes, and {@link
 * org.charkoni.games.game.Game} is what the events add up to. Plain Java: no framework, clock or random source.
 */
@NullMarked
package org.charkoni.games.game;

import org.jspecify.annotations.NullMarked;
