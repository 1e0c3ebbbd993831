/**
 * Authentication. Every route declares {@code @PermitAll}, {@code @Authenticated} or {@code @RolesAllowed}, which Quarkus
 * checks before the body is read. Whether a token is for this club or this table is left to the commands.
 */
@NullMarked
package org.charkoni.http.access;

import org.jspecify.annotations.NullMarked;
