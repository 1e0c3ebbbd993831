package org.charkoni.games.history;

import jakarta.inject.Singleton;
import java.util.Map;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.Topic;
import org.charkoni.games.store.GameRecords;
import org.charkoni.games.store.Store;

/** Follows the games topic. Each record is played as it arrives, so a misfit is noticed though nobody reads it. */
@Singleton
class GameFeed implements Projection {
    private final GameRecords records;
    private final Replays replays;
    private final Store store;

    GameFeed(GameRecords records, Replays replays, Store store) {
        this.records = records;
        this.replays = replays;
        this.store = store;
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
        records.save(batch).forEach(replays::follow);
    }

    @Override
    public void applyInHaste(Batch batch) {
        records.hold(batch).forEach(replays::follow);
    }

    @Override
    public void settle() {
        records.saveHeld();
    }

    @Override
    public void caughtUp() {
        store.finishBuilding();
    }
}
