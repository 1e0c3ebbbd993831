package org.charkoni.contracts.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import org.apache.kafka.common.utils.Utils;

/**
 * One partition of one incarnation of a topic.
 *
 * @param topicId changes when the topic is deleted and made again
 * @param count how many partitions the topic has
 */
public record Partition(Topic topic, String topicId, int number, int count) {
    /** The same choice as Kafka's default partitioner, so that ordinary tools write where we read. */
    public static int numberFor(UUID key, int count) {
        return Utils.toPositive(Utils.murmur2(key.toString().getBytes(UTF_8))) % count;
    }

    public boolean holds(UUID key) {
        return count == 1 || numberFor(key, count) == number;
    }

    @Override
    public String toString() {
        return topic.kafkaName() + "-" + number;
    }
}
