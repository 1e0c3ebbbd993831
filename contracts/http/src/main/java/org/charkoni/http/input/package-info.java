/** Reads bodies and parameters strictly, and says what is wrong with them in the client's terms. */
@NullMarked
package org.charkoni.http.input;

import org.jspecify.annotations.NullMarked;
