/** Finds out who is asking, and lets no write past without a token. */
@NullMarked
package org.charkoni.http.access;

import org.jspecify.annotations.NullMarked;
