/**
 * Which moves are legal, and what they capture. {@link org.charkoni.games.rules.Rules} holds what all games share,
 * and each family is one subclass. Plain Java: no framework, clock or random source.
 */
@NullMarked
package org.charkoni.games.rules;

import org.jspecify.annotations.NullMarked;
