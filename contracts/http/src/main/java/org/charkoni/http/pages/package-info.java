/**
 * What every page shares: its security headers, signing in from a link, error pages, and the way from one service's
 * pages to the other's. The layout is {@code templates/page.html}, and the look is under {@code assets}.
 */
@NullMarked
package org.charkoni.http.pages;

import org.jspecify.annotations.NullMarked;
