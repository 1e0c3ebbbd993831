/** Who may do what: roles, scopes, and the grant that a token carries. */
@NullMarked
package org.charkoni.contracts.access;

import org.jspecify.annotations.NullMarked;
