/** The events of the games topic, and the command that opens a game. Plain Java and Jackson. */
@NullMarked
package org.charkoni.contracts.game;

import org.jspecify.annotations.NullMarked;
