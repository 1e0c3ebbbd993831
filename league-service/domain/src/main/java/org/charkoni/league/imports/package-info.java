/**
 * What a roster, an entry list or a file of results would change. A dry run and an import share one plan. Plain Java:
 * it is given a {@code spreadsheet} grid and the state, and has the deciders of {@code tournament} judge each step.
 */
@NullMarked
package org.charkoni.league.imports;

import org.jspecify.annotations.NullMarked;
