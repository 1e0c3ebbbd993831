/** The least that Quarkus and Kafka can do for a request. Nothing here blocks a thread, checks a token or reads JSON. */
@NullMarked
package org.charkoni.baseline;

import org.jspecify.annotations.NullMarked;
