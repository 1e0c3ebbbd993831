/** A game's signed export file, and its verifier, which needs no server and no network. */
@NullMarked
package org.charkoni.games.audit.export;

import org.jspecify.annotations.NullMarked;
