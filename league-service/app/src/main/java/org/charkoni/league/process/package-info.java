/** Process managers: what the league does by itself, in answer to what it has read in the log. */
@NullMarked
package org.charkoni.league.process;

import org.jspecify.annotations.NullMarked;
