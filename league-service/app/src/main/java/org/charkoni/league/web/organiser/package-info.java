/**
 * The pages from which a club is run: the officials' under {@code /desk}, and a table's own under {@code /tables}. They
 * read forms, give the same commands as the API, and hold no rules. Their templates are in {@code templates/organiser}, where each whole page fills in one of the {@code layouts}.
 */
@NullMarked
package org.charkoni.league.web.organiser;

import org.jspecify.annotations.NullMarked;
