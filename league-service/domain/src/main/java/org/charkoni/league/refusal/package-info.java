/** How the league's decisions word a refusal. Plain Java, and uses nothing else of this service. */
@NullMarked
package org.charkoni.league.refusal;

import org.jspecify.annotations.NullMarked;
