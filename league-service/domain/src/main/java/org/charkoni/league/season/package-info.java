/** Seasons: drafting their divisions, opening them as tournaments, and closing them with promotion. Plain Java. */
@NullMarked
package org.charkoni.league.season;

import org.jspecify.annotations.NullMarked;
