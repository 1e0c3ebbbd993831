/**
 * The public pages. They show what the API shows to anybody, whoever is signed in, and change nothing.
 *
 * <p>{@code charkoni publish} copies them by following their links, so a link has no query, and whatever needs a running
 * service stands between the comments {@code <!--live-->} and {@code <!--/live-->}.
 */
@NullMarked
package org.charkoni.league.web.spectator;

import org.jspecify.annotations.NullMarked;
