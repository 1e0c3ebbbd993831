/** How much a service takes on at once, and from one token. What is past a limit is refused at once, never queued. */
@NullMarked
package org.charkoni.http.limits;

import org.jspecify.annotations.NullMarked;
