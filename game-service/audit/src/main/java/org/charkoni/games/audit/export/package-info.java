/** The file that both sides take home, and its verifier. Plain Java: it needs no server and no network. */
@NullMarked
package org.charkoni.games.audit.export;

import org.jspecify.annotations.NullMarked;
