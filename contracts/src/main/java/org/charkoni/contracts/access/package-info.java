/** Who may do what: the installation's keys, and the signed tokens that both services accept. */
@NullMarked
package org.charkoni.contracts.access;

import org.jspecify.annotations.NullMarked;
