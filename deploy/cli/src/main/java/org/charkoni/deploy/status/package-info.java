/** Asks each part of a running installation how it is. Changes nothing. */
@NullMarked
package org.charkoni.deploy.status;

import org.jspecify.annotations.NullMarked;
