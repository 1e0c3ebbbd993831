/** How strong each player is, as a function of the club's results in a fixed order. Plain Java. */
@NullMarked
package org.charkoni.league.rating;

import org.jspecify.annotations.NullMarked;
