/** Splits numbered entries into tables at the least cost, whatever the cost stands for. Knows nothing of tournaments. */
@NullMarked
package org.charkoni.league.pairing.matching;

import org.jspecify.annotations.NullMarked;
