/** For the services' tests alone: checks of their traffic and of their OpenAPI documents. */
@NullMarked
package org.charkoni.openapi;

import org.jspecify.annotations.NullMarked;
