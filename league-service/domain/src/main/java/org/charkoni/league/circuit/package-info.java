/** Circuits, which rank players by their final places in several tournaments. Plain Java. */
@NullMarked
package org.charkoni.league.circuit;

import org.jspecify.annotations.NullMarked;
