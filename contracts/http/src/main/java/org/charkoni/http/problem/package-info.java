/** Every error leaves as an RFC 9457 problem document, with a stable code and a sentence for a person. */
@NullMarked
package org.charkoni.http.problem;

import org.jspecify.annotations.NullMarked;
