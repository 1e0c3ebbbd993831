/**
 * Completes a service's OpenAPI document as it is built. SmallRye finds the operations and their media types, Quarkus
 * derives their security from the access annotations, and {@code DocumentFilter} adds the rest.
 */
@NullMarked
package org.charkoni.http.openapi;

import org.jspecify.annotations.NullMarked;
