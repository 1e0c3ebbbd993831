/** What every request meets before Jakarta REST sees it: the limits, and the rules for other origins. */
@NullMarked
package org.charkoni.http.filters;

import org.jspecify.annotations.NullMarked;
