package org.charkoni.games.eventstore;

import jakarta.inject.Singleton;
import java.util.Map;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.Topic;
import org.charkoni.games.eventstore.rocksdb.GameRecords;

/** Follows the games topic. Each record is played as it arrives, so a misfit is noticed though nobody reads it. */
@Singleton
class GameProjection implements Projection {
    private final GameRecords records;
    private final GameLoader loader;

    GameProjection(GameRecords records, GameLoader loader) {
        this.records = records;
        this.loader = loader;
    }

    @Override
    public Topic topic() {
        return Topic.GAMES;
    }

    @Override
    public Map<Integer, Checkpoint> checkpoints() {
        return records.checkpoints();
    }

    @Override
    public void apply(Batch batch) {
        records.save(batch).forEach(loader::follow);
    }
}
