package org.charkoni.deploy.simulation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Topic;

/** Kafka's promises and no more: each partition has one order, and a record that was sent may land at any later time. */
final class MemoryLog {
    static final int PARTITIONS = 2;

    /** A record on its way. */
    record SentRecord(Topic topic, UUID key, byte[] value) {}

    private final Map<Partition, List<RawRecord>> partitions = new LinkedHashMap<>();
    private final List<SentRecord> underWay = new ArrayList<>();

    MemoryLog() {
        for (Topic topic : Topic.values()) {
            for (int number = 0; number < PARTITIONS; number++) {
                partitions.put(new Partition(topic, "simulated", number, PARTITIONS), new ArrayList<>());
            }
        }
    }

    static Partition partitionOf(Topic topic, UUID key) {
        return new Partition(topic, "simulated", Partition.numberFor(key, PARTITIONS), PARTITIONS);
    }

    List<Partition> partitions() {
        return List.copyOf(partitions.keySet());
    }

    List<RawRecord> records(Partition partition) {
        return partitions.get(partition);
    }

    /** Returns the offset after the record. */
    int land(SentRecord sent) {
        List<RawRecord> records = records(partitionOf(sent.topic(), sent.key()));
        records.add(new RawRecord(records.size(), sent.key().toString(), sent.value()));
        return records.size();
    }

    void delay(SentRecord sent) {
        underWay.add(sent);
    }

    /** False if no record was under way. */
    boolean landOneLate(Random random) {
        if (underWay.isEmpty()) {
            return false;
        }
        land(underWay.remove(random.nextInt(underWay.size())));
        return true;
    }
}
