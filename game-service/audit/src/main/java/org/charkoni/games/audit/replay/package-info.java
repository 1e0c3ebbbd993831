/** Checks a game's records: the hash chain, then every consequence afresh. Plain Java, for the server and offline. */
@NullMarked
package org.charkoni.games.audit.replay;

import org.jspecify.annotations.NullMarked;
