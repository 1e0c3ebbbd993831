/** The tokens that a club, or the installation, has handed out. Plain Java. */
@NullMarked
package org.charkoni.league.access;

import org.jspecify.annotations.NullMarked;
