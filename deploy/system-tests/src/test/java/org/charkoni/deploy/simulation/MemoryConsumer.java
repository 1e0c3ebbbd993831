package org.charkoni.deploy.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.ToLongBiFunction;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.charkoni.contracts.log.Partition;

/** Reads a {@link MemoryLog}. What each poll brings is the simulation's choice, as it is Kafka's in life. */
final class MemoryConsumer extends MockConsumer<String, byte[]> {
    private final MemoryLog log;
    private final Map<TopicPartition, Partition> partitions = new LinkedHashMap<>();
    private final Map<TopicPartition, Long> positions = new HashMap<>();
    private Set<TopicPartition> assignment = Set.of();
    private ToLongBiFunction<Partition, Long> reach = (partition, position) -> position;

    MemoryConsumer(MemoryLog log) {
        super("none");
        this.log = log;
        log.partitions()
                .forEach(partition -> partitions.put(
                        new TopicPartition(partition.topic().kafkaName(), partition.number()), partition));
    }

    /** @param reach given a partition and the position in it, the offset before which a poll stops */
    void bring(ToLongBiFunction<Partition, Long> reach) {
        this.reach = reach;
    }

    @Override
    public ConsumerRecords<String, byte[]> poll(Duration timeout) {
        Map<TopicPartition, List<ConsumerRecord<String, byte[]>>> records = new HashMap<>();
        Map<TopicPartition, OffsetAndMetadata> next = new HashMap<>();
        for (TopicPartition name : assignment) {
            Partition partition = partitions.get(name);
            long from = positions.get(name);
            // The continuity check reads one partition by itself, and takes an empty poll for an outage.
            long to = Math.min(end(name), assignment.size() == 1 ? from + 1 : reach.applyAsLong(partition, from));
            if (to > from) {
                records.put(
                        name,
                        log.records(partition).subList((int) from, (int) to).stream()
                                .map(record -> new ConsumerRecord<>(
                                        name.topic(), name.partition(), record.offset(), record.key(), record.value()))
                                .toList());
                next.put(name, new OffsetAndMetadata(to));
                positions.put(name, to);
            }
        }
        return new ConsumerRecords<>(records, next);
    }

    @Override
    public void assign(Collection<TopicPartition> names) {
        assignment = new LinkedHashSet<>(names);
    }

    @Override
    public Set<TopicPartition> assignment() {
        return assignment;
    }

    @Override
    public void seek(TopicPartition name, long offset) {
        positions.put(name, offset);
    }

    @Override
    public void pause(Collection<TopicPartition> names) {
        assertThat(names).as("stopped partitions").isEmpty();
    }

    @Override
    public Map<TopicPartition, Long> beginningOffsets(Collection<TopicPartition> names) {
        return names.stream().collect(Collectors.toMap(name -> name, name -> 0L));
    }

    @Override
    public Map<TopicPartition, Long> endOffsets(Collection<TopicPartition> names) {
        return names.stream().collect(Collectors.toMap(name -> name, this::end));
    }

    @Override
    public OptionalLong currentLag(TopicPartition name) {
        return OptionalLong.empty();
    }

    private long end(TopicPartition name) {
        return log.records(partitions.get(name)).size();
    }
}
