/** What a roster, an entry list or a file of results would change. A dry run and an import share one plan. Plain Java. */
@NullMarked
package org.charkoni.league.imports;

import org.jspecify.annotations.NullMarked;
