/** The events of a club's stream, and the values that they carry. Plain Java and Jackson annotations. */
@NullMarked
package org.charkoni.contracts.league;

import org.jspecify.annotations.NullMarked;
