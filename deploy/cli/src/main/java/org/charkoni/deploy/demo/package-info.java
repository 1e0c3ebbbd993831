/** A whole tournament played through the public API, as any other client would. */
@NullMarked
package org.charkoni.deploy.demo;

import org.jspecify.annotations.NullMarked;
