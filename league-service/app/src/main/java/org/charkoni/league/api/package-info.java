/**
 * The REST resources. A write calls one of the {@code commands}, and a read one of the {@code queries} or
 * {@code exports}. Each route declares who may call it, and holds no rules.
 */
@NullMarked
package org.charkoni.league.api;

import org.jspecify.annotations.NullMarked;
