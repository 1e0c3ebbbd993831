/** Who sat where and how it ended: all that pairing and standings need to know of a round. Plain Java. */
@NullMarked
package org.charkoni.league.round;

import org.jspecify.annotations.NullMarked;
