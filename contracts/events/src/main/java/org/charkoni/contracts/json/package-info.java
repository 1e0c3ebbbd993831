/** The one way that we read and write JSON, in the log and over HTTP. Uses Jackson only. */
@NullMarked
package org.charkoni.contracts.json;

import org.jspecify.annotations.NullMarked;
