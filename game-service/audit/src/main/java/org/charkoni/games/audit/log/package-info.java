/** Audits the log as Kafka holds it, using no store or cache. No Quarkus, so that the command can use it too. */
@NullMarked
package org.charkoni.games.audit.log;

import org.jspecify.annotations.NullMarked;
