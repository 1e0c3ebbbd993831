package org.charkoni.league.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Checkpoint;

/** How far one partition has been read. A batch is applied under a lock on this row. */
@Entity(name = "Checkpoint")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class CheckpointEntity {
    @Id
    public String name;

    public String topic;
    public int number;
    public String topicId;
    public int partitions;
    public long nextOffset;
    public String lastRecord;

    /** How often some replica has found that the database lost commits. */
    public int recoveries;

    public Checkpoint checkpoint() {
        return new Checkpoint(topicId, partitions, nextOffset, new Hash(lastRecord));
    }

    public void moveTo(Checkpoint reached, int knownRecoveries) {
        nextOffset = reached.nextOffset();
        lastRecord = reached.lastRecord().hex();
        recoveries = knownRecoveries;
    }
}
