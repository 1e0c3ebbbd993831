/** A club and its roster, as its events have made them. Plain Java. */
@NullMarked
package org.charkoni.league.club;

import org.jspecify.annotations.NullMarked;
