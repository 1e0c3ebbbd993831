/** The tokens that a club has handed out. Plain Java. */
@NullMarked
package org.charkoni.league.access;

import org.jspecify.annotations.NullMarked;
