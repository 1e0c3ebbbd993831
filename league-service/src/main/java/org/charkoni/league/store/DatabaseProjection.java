package org.charkoni.league.store;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Inject;
import jakarta.persistence.LockModeType;
import java.util.Map;
import java.util.stream.Collectors;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.Topic;
import org.charkoni.http.live.News;

/**
 * Applies a batch in one transaction with its partition's checkpoint, under a lock on that row. So any number of
 * instances can follow the log into one database, and none applies a record twice.
 */
abstract class DatabaseProjection implements Projection {
    private static final String FIRST_CHECKPOINT = """
            insert into checkpoint (partition_name, topic, number, topic_id, partitions, next_offset, last_record)
            values (?1, ?2, ?3, ?4, ?5, 0, ?6) on conflict do nothing
            """;

    /** A field, so that no projection has to pass it along. */
    @Inject
    News bulletin;

    /** Writes the effects of records that no instance has applied yet. */
    abstract void write(Batch fresh);

    /** The database now has this batch, whichever instance wrote it. */
    void committed(Batch batch) {}

    @Override
    public Map<Integer, Checkpoint> checkpoints() {
        return QuarkusTransaction.requiringNew()
                .call(() -> CheckpointRow.<CheckpointRow>list("topic", topic().kafkaName()).stream()
                        .collect(Collectors.toMap(row -> row.number, CheckpointRow::checkpoint)));
    }

    @Override
    public void apply(Batch batch) {
        QuarkusTransaction.requiringNew().run(() -> {
            CheckpointRow row = lock(batch.partition());
            Batch fresh = batch.from(row.nextOffset);
            if (!fresh.isEmpty()) {
                write(fresh);
                row.moveTo(fresh.checkpoint());
            }
        });
        committed(batch);
        announce(batch);
    }

    /** Last of all, so that whoever hears of a change also reads it. A text does not say whose it is. */
    private void announce(Batch batch) {
        if (topic() == Topic.PERSONAL) {
            bulletin.announceToAll();
        } else {
            bulletin.announce(batch);
        }
    }

    private static CheckpointRow lock(Partition partition) {
        CheckpointRow row = CheckpointRow.findById(partition.toString(), LockModeType.PESSIMISTIC_WRITE);
        if (row != null) {
            return row;
        }
        CheckpointRow.getEntityManager()
                .createNativeQuery(FIRST_CHECKPOINT)
                .setParameter(1, partition.toString())
                .setParameter(2, partition.topic().kafkaName())
                .setParameter(3, partition.number())
                .setParameter(4, partition.topicId())
                .setParameter(5, partition.count())
                .setParameter(6, Hash.NONE.hex())
                .executeUpdate();
        return CheckpointRow.findById(partition.toString(), LockModeType.PESSIMISTIC_WRITE);
    }
}
