/** The REST routes. A method makes one call to the desk or the noticeboard, and picks the status. */
@NullMarked
package org.charkoni.league.api;

import org.jspecify.annotations.NullMarked;
