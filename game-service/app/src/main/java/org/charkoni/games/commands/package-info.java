/** What people can ask of a game, and who may ask it. The REST routes and the pages both come through here. */
@NullMarked
package org.charkoni.games.commands;

import org.jspecify.annotations.NullMarked;
