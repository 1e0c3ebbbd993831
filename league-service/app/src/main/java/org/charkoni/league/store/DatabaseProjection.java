package org.charkoni.league.store;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.StoreUnavailable;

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

    /**
     * Asks for what the batch's effects depend on, which is then read in one round trip with the lock. Returns what
     * writes the effects of those of its records that no instance has applied yet.
     */
    abstract Consumer<Batch> prepare(Batch batch, Transaction transaction);

    /** The database now has this batch, whichever instance wrote it. */
    void committed(Batch batch) {}

    @Override
    public Map<Integer, Checkpoint> checkpoints() {
        try {
            return storedCheckpoints();
        } catch (DatabaseFailure e) {
            throw new StoreUnavailable(e);
        }
    }

    private Map<Integer, Checkpoint> storedCheckpoints() {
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
        try {
            database.transact(transaction -> applyIn(transaction, batch));
            committed(batch);
        } catch (DatabaseFailure e) {
            throw new StoreUnavailable(e);
        }
    }

    private void applyIn(Transaction transaction, Batch batch) {
        Partition partition = batch.partition();
        Supplier<List<Long>> nextOffset = transaction.ask(LOCK, row -> row.getLong(1), partition.toString());
        Consumer<Batch> writing = prepare(batch, transaction);
        if (nextOffset.get().isEmpty()) {
            // There was no row to lock, so what was read is of no use.
            transaction.write(
                    FIRST_CHECKPOINT,
                    partition.toString(),
                    partition.topic().kafkaName(),
                    partition.number(),
                    partition.topicId(),
                    partition.count(),
                    Hash.NONE.hex());
            applyIn(transaction, batch);
            return;
        }
        Batch fresh = batch.from(nextOffset.get().get(0));
        if (!fresh.isEmpty()) {
            writing.accept(fresh);
            Checkpoint reached = fresh.checkpoint();
            transaction.write(MOVE, reached.nextOffset(), reached.lastRecord().hex(), partition.toString());
        }
    }
}
