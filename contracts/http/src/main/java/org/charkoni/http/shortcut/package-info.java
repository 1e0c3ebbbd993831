/** Takes the plainest requests of a busy route past Jakarta REST, with the same guards and the same answers. */
@NullMarked
package org.charkoni.http.shortcut;

import org.jspecify.annotations.NullMarked;
