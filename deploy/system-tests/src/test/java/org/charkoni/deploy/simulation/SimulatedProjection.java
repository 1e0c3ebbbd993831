package org.charkoni.deploy.simulation;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.StoreMovedBack;
import org.charkoni.contracts.log.StoreUnavailable;
import org.charkoni.contracts.log.Topic;

/**
 * One topic's side of a store that can be away and can lose commits. As in the league service, caches go on showing what
 * was lost until the follower has noticed and asks for the checkpoints.
 */
final class SimulatedProjection implements Projection {
    private final Topic topic;
    private final Consumer<Batch> save;
    private final ObjLongConsumer<Partition> forgetFrom;
    private final BooleanSupplier isAway;
    private final Map<Partition, Deque<Checkpoint>> commits = new LinkedHashMap<>();
    private boolean movedBack;

    SimulatedProjection(
            Topic topic, Consumer<Batch> save, ObjLongConsumer<Partition> forgetFrom, BooleanSupplier isAway) {
        this.topic = topic;
        this.save = save;
        this.forgetFrom = forgetFrom;
        this.isAway = isAway;
    }

    /** The club's founding is spared, since every client begins by looking at the tournament. */
    void loseLatestCommits(Random random) {
        for (Deque<Checkpoint> ofPartition : commits.values()) {
            for (int lost = random.nextInt(4);
                    lost > 0 && ofPartition.size() > (topic == Topic.LEAGUE ? 1 : 0);
                    lost--) {
                ofPartition.removeLast();
                movedBack = true;
            }
        }
    }

    boolean hasMovedBack() {
        return movedBack;
    }

    @Override
    public Topic topic() {
        return topic;
    }

    @Override
    public Map<Integer, Checkpoint> checkpoints() {
        requireThere();
        Map<Integer, Checkpoint> checkpoints = new HashMap<>();
        commits.forEach((partition, ofPartition) -> {
            Checkpoint last = ofPartition.peekLast();
            if (movedBack) {
                forgetFrom.accept(partition, last == null ? 0 : last.nextOffset());
            }
            if (last != null) {
                checkpoints.put(partition.number(), last);
            }
        });
        movedBack = false;
        return checkpoints;
    }

    @Override
    public void apply(Batch batch) {
        checkStore();
        save.accept(batch);
        commits.computeIfAbsent(batch.partition(), first -> new ArrayDeque<>()).add(batch.checkpoint());
    }

    @Override
    public boolean mayWait(RawRecord record) {
        return topic == Topic.GAMES && record.offset() % 3 > 0;
    }

    @Override
    public void checkStore() {
        requireThere();
        if (movedBack) {
            throw new StoreMovedBack("the simulation took them");
        }
    }

    private void requireThere() {
        if (isAway.getAsBoolean()) {
            throw new StoreUnavailable(new IOException("The simulated store is away"));
        }
    }
}
