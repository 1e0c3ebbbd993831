/**
 * Completes a service's OpenAPI document as it is built, from the routes' Java types and the shared conventions. A
 * route states its {@code operationId} and summary; one that reads and is not public says "needs a token" there.
 */
@NullMarked
package org.charkoni.http.openapi;

import org.jspecify.annotations.NullMarked;
