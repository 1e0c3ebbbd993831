/** Draws any board and its pieces as SVG. Nothing is escaped, so no user's text may be drawn. board.css has the colours. */
@NullMarked
package org.charkoni.games.board;

import org.jspecify.annotations.NullMarked;
