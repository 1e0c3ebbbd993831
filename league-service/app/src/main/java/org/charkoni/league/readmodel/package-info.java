/**
 * The tables that answer questions across tournaments, as Panache entities and repositories. Each row is a function
 * of an aggregate's state, and only the projections write them. No entity goes on the wire.
 */
@NullMarked
package org.charkoni.league.readmodel;

import org.jspecify.annotations.NullMarked;
