/**
 * The log that both services append to and follow: the envelope, the rule by which readers accept a record, and the
 * writer that waits for their verdict. Knows nothing of Kafka, which is behind {@link org.charkoni.contracts.log.Log}.
 */
@NullMarked
package org.charkoni.contracts.log;

import org.jspecify.annotations.NullMarked;
