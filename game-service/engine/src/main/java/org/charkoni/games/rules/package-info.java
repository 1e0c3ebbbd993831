/**
 * Which moves are legal, and what they capture. {@link org.charkoni.games.rules.Rules} holds what all games share,
 * each family is one subclass, and {@link org.charkoni.games.rules.Revision} picks the subclass for a game. No
 * framework, clock or random source.
 */
@NullMarked
package org.charkoni.games.rules;

import org.jspecify.annotations.NullMarked;
