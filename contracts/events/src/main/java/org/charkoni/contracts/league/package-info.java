/** The events of the league topic, and the values that they carry. Plain Java and Jackson annotations. */
@NullMarked
package org.charkoni.contracts.league;

import org.jspecify.annotations.NullMarked;
