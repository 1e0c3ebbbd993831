/** What the league shows: its state with the names put in, shaped for the API and the pages. It changes nothing. */
@NullMarked
package org.charkoni.league.noticeboard;

import org.jspecify.annotations.NullMarked;
