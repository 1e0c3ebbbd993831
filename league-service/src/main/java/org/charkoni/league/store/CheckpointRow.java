package org.charkoni.league.store;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Checkpoint;

/** How far one partition has been read. */
@Entity
@Table(name = "checkpoint")
class CheckpointRow extends PanacheEntityBase {
    @Id
    String partitionName;

    String topic;
    int number;
    String topicId;
    int partitions;
    long nextOffset;
    String lastRecord;

    Checkpoint checkpoint() {
        return new Checkpoint(topicId, partitions, nextOffset, new Hash(lastRecord));
    }

    void moveTo(Checkpoint checkpoint) {
        nextOffset = checkpoint.nextOffset();
        lastRecord = checkpoint.lastRecord().hex();
    }
}
