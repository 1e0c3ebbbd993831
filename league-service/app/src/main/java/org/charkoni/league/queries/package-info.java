/**
 * What the league shows: its state with the names put in, shaped for the API and the pages. It reads the store, uses
 * the pure packages for every figure, and changes nothing.
 */
@NullMarked
package org.charkoni.league.queries;

import org.jspecify.annotations.NullMarked;
