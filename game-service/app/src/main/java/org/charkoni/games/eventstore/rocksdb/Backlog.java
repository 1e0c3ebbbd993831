package org.charkoni.games.eventstore.rocksdb;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;

/** Games' records on their way to the store. However many batches they came in, they take one write. */
final class Backlog {
    static final int BYTES_WHEN_FULL = 1 << 20;

    private final Map<UUID, List<Accepted<GameEvent>>> records = new HashMap<>();
    private final Map<UUID, StreamIndex> tips = new HashMap<>();
    private final Map<Partition, Batch> lastBatches = new HashMap<>();
    private long bytes;

    /** @param moved the tip of each game that has fresh records */
    synchronized void add(Batch batch, Map<UUID, List<Accepted<GameEvent>>> fresh, Map<UUID, StreamIndex> moved) {
        fresh.forEach((game, more) ->
                records.computeIfAbsent(game, unused -> new ArrayList<>()).addAll(more));
        tips.putAll(moved);
        bytes += batch.records().stream().mapToLong(RawRecord::length).sum();
        lastBatches.put(batch.partition(), batch);
    }

    synchronized boolean isFull() {
        return bytes >= BYTES_WHEN_FULL;
    }

    synchronized boolean has(UUID game) {
        return records.containsKey(game);
    }

    /** Saves the records with their checkpoints and forgets them, or throws and does neither. */
    synchronized void saveTo(RocksStore store) {
        if (lastBatches.isEmpty()) {
            return;
        }
        StoreBatch changes = new StoreBatch();
        tips.forEach((game, tip) -> GameKeyLayout.put(game, Objects.requireNonNull(records.get(game)), tip, changes));
        store.save(lastBatches.values(), changes);
        records.clear();
        tips.clear();
        lastBatches.clear();
        bytes = 0;
    }
}
