/** The REST routes for games and variants, and the JSON that they take and give. */
@NullMarked
package org.charkoni.games.api;

import org.jspecify.annotations.NullMarked;
