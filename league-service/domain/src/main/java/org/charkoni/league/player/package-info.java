/** One person across all of a club's tournaments: where they sat, how they did, and who they are. Plain Java. */
@NullMarked
package org.charkoni.league.player;

import org.jspecify.annotations.NullMarked;
