/** A game's records in words. It reads what the events say and runs no rule, so it can show a damaged game too. */
@NullMarked
package org.charkoni.games.audit.sheet;

import org.jspecify.annotations.NullMarked;
