/** Audits the log in Kafka itself, past every store and cache. No Quarkus, so that the command can use it too. */
@NullMarked
package org.charkoni.games.audit.log;

import org.jspecify.annotations.NullMarked;
