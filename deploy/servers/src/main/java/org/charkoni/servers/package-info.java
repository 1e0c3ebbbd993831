/**
 * A real Kafka broker and a real PostgreSQL on loopback, for the {@code charkoni} command and for tests. Uses no other
 * module of ours, and no Quarkus.
 */
@NullMarked
package org.charkoni.servers;

import org.jspecify.annotations.NullMarked;
