package org.charkoni.games.eventstore;

import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.log.Accepted;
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
        Collection<List<Accepted<GameEvent>>> accepted = records.accepted(batch);
        List<GameSnapshot> evolved = accepted.stream().map(loader::after).toList();
        records.save(batch, accepted);
        evolved.forEach(loader::keep);
    }
}
