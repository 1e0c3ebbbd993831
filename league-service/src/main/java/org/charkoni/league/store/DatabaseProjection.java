package org.charkoni.league.store;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Projection;

/**
 * Applies a batch in one transaction with its partition's checkpoint, under a lock on that row. So any number of
 * instances can follow the log into one database, and none applies a record twice.
 */
abstract class DatabaseProjection implements Projection {
    private static final String CHECKPOINTS =
            "select number, topic_id, partitions, next_offset, last_record from checkpoint where topic = ?";
    private static final String LOCK = "select next_offset from checkpoint where partition_name = ? for update";
    private static final String MOVE =
            "update checkpoint set next_offset = ?, last_record = ? where partition_name = ?";
    private static final String FIRST_CHECKPOINT = """
            insert into checkpoint (partition_name, topic, number, topic_id, partitions, next_offset, last_record)
            values (?, ?, ?, ?, ?, 0, ?) on conflict do nothing
            """;
    final Database database;

    DatabaseProjection(Database database) {
        this.database = database;
    }

    /** Writes the effects of records that no instance has applied yet. */
    abstract void write(Batch fresh, Transaction transaction);

    /** The database now has this batch, whichever instance wrote it. */
    void committed(Batch batch) {}

    @Override
    public Map<Integer, Checkpoint> checkpoints() {
        return database
                .read(
                        CHECKPOINTS,
                        row -> Map.entry(
                                row.getInt(1),
                                new Checkpoint(
                                        row.getString(2), row.getInt(3), row.getLong(4), new Hash(row.getString(5)))),
                        topic().kafkaName())
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public void apply(Batch batch) {
        database.transact(transaction -> {
            Batch fresh = batch.from(lock(batch.partition(), transaction));
            if (!fresh.isEmpty()) {
                write(fresh, transaction);
                Checkpoint reached = fresh.checkpoint();
                transaction.write(
                        MOVE,
                        reached.nextOffset(),
                        reached.lastRecord().hex(),
                        batch.partition().toString());
            }
        });
        committed(batch);
    }

    /** Returns the first offset that has not been applied. */
    private static long lock(Partition partition, Transaction transaction) {
        List<Long> stored = transaction.read(LOCK, row -> row.getLong(1), partition.toString());
        if (!stored.isEmpty()) {
            return stored.get(0);
        }
        transaction.write(
                FIRST_CHECKPOINT,
                partition.toString(),
                partition.topic().kafkaName(),
                partition.number(),
                partition.topicId(),
                partition.count(),
                Hash.NONE.hex());
        transaction.flush();
        return transaction
                .read(LOCK, row -> row.getLong(1), partition.toString())
                .get(0);
    }
}
