/** Publishes the key that signs exports, so that people can note it before there is any dispute. */
@NullMarked
package org.charkoni.http.signing;

import org.jspecify.annotations.NullMarked;
