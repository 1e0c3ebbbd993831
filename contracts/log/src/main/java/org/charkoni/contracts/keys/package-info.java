/** The installation's keys, and the signed tokens that both services accept. */
@NullMarked
package org.charkoni.contracts.keys;

import org.jspecify.annotations.NullMarked;
