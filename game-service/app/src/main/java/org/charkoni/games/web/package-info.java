/** The pages under {@code /play}: the table, its replay and the board editor. They hold no rules of their own. */
@NullMarked
package org.charkoni.games.web;

import org.jspecify.annotations.NullMarked;
