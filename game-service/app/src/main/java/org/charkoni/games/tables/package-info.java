/**
 * What the league topic means here. Games are kept in step with their tables (opened, forfeited, called to time and
 * closed), each table has a card that says who plays there, and revoked tokens are refused.
 */
@NullMarked
package org.charkoni.games.tables;

import org.jspecify.annotations.NullMarked;
