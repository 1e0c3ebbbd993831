/** What the games topic records: every throw and move, and every consequence. Plain Java and Jackson. */
@NullMarked
package org.charkoni.contracts.game;

import org.jspecify.annotations.NullMarked;
