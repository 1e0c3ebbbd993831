/**
 * What the league shows, with the names put in, shaped for the API and the pages. A question about one tournament is
 * answered from its aggregate, and one across tournaments from the read models. Nothing here appends to the log.
 */
@NullMarked
package org.charkoni.league.queries;

import org.jspecify.annotations.NullMarked;
