package org.charkoni.contracts.log;

import org.charkoni.contracts.id.Hash;

/**
 * How far a store has read a partition, and enough to tell whether the log is still the one that it read.
 *
 * @param lastRecord the hash of the record just before {@code nextOffset}
 */
public record Checkpoint(String topicId, int partitions, long nextOffset, Hash lastRecord) {}
