/** Games as the log has them: replayed from their records to be read, and appended to by commands. */
@NullMarked
package org.charkoni.games.eventstore;

import org.jspecify.annotations.NullMarked;
