/** Draws any board and its pieces as SVG. Plain Java; no user's text is ever written here, and board.css colours it. */
@NullMarked
package org.charkoni.games.board;

import org.jspecify.annotations.NullMarked;
