package org.charkoni.league.projection;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.StoreMovedBack;
import org.charkoni.league.store.CheckpointEntity;
import org.charkoni.league.store.CheckpointRepository;
import org.charkoni.league.store.DatabaseErrors;

/**
 * Applies a batch in one transaction with its partition's checkpoint, under a lock on that row. So any number of
 * replicas can follow the log into one database, and none applies a record twice. Belongs to the follower's thread.
 */
abstract class DatabaseProjection implements Projection {
    private final CheckpointRepository checkpoints;

    /** By partition, how far this replica knows the database to have got. */
    private final Map<Integer, Long> committed = new HashMap<>();

    private int recoveries;

    DatabaseProjection(CheckpointRepository checkpoints) {
        this.checkpoints = checkpoints;
    }

    /** Writes the effects of records that no replica has applied yet. Returns what to do once they are committed. */
    abstract Runnable write(Batch fresh);

    /** The database has this batch, whichever replica wrote it. */
    void committed(Batch batch) {}

    /** Following begins, or begins again: the tables must be made whole, and nothing cached from them can be trusted. */
    void resume() {}

    @Override
    public Map<Integer, Checkpoint> checkpoints() {
        Map<Integer, Checkpoint> stored = new HashMap<>();
        committed.clear();
        for (CheckpointEntity row : storedRows()) {
            stored.put(row.number, row.checkpoint());
            committed.put(row.number, row.nextOffset);
            recoveries = Math.max(recoveries, row.recoveries);
        }
        resume();
        return stored;
    }

    @Override
    public void apply(Batch batch) {
        Runnable onceCommitted = DatabaseErrors.inTransaction(() -> {
            CheckpointEntity checkpoint = checkpoints.lock(batch.partition());
            requireNoLoss(checkpoint.number, checkpoint.nextOffset, checkpoint.recoveries);
            Batch fresh = batch.from(checkpoint.nextOffset);
            if (fresh.isEmpty()) {
                return () -> {};
            }
            checkpoint.moveTo(fresh.checkpoint(), recoveries);
            return write(fresh);
        });
        committed.merge(batch.partition().number(), batch.nextOffset(), Math::max);
        onceCommitted.run();
        committed(batch);
    }

    @Override
    public void checkStore() {
        Set<Integer> missing = new HashSet<>(committed.keySet());
        for (CheckpointEntity row : storedRows()) {
            missing.remove(row.number);
            requireNoLoss(row.number, row.nextOffset, row.recoveries);
        }
        missing.forEach(partition -> requireNoLoss(partition, 0, 0));
    }

    /** The replica that notices first may make up the loss before another looks, so it also counts it in the row. */
    private void requireNoLoss(int partition, long storedOffset, int storedRecoveries) {
        long known = committed.getOrDefault(partition, 0L);
        if (storedOffset < known) {
            recoveries++;
            throw new StoreMovedBack("PostgreSQL had %s-%d up to offset %d, and now only up to %d"
                    .formatted(topic().kafkaName(), partition, known, storedOffset));
        }
        if (storedRecoveries > recoveries) {
            throw new StoreMovedBack("another replica found that PostgreSQL had lost commits");
        }
        committed.put(partition, storedOffset);
    }

    private List<CheckpointEntity> storedRows() {
        return DatabaseErrors.inTransaction(() -> checkpoints.of(topic()));
    }
}
