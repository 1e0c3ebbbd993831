/** The log on Kafka: its topics and their checks, appending, and following into a store. */
@NullMarked
package org.charkoni.contracts.kafka;

import org.jspecify.annotations.NullMarked;
