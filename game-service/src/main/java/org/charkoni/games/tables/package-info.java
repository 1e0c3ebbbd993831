/** Keeps games in step with the league's tables: opens them, takes out sides that forfeit, and closes them. */
@NullMarked
package org.charkoni.games.tables;

import org.jspecify.annotations.NullMarked;
