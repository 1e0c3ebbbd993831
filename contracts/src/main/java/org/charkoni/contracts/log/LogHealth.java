package org.charkoni.contracts.log;

import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** What following the log has turned up since this instance started, for its health checks and metrics. */
public final class LogHealth {
    private static final System.Logger LOG = System.getLogger(LogHealth.class.getName());

    private final LongAdder lostRaces = new LongAdder();
    private final LongAdder junk = new LongAdder();
    private final LongAdder gaps = new LongAdder();
    private final Map<Partition, String> stopped = new ConcurrentHashMap<>();
    private volatile @Nullable String latestGap;
    private volatile boolean caughtUp;
    private volatile long lag;

    void skippedLostRace() {
        lostRaces.increment();
    }

    void skippedJunk() {
        junk.increment();
    }

    void foundGap(String where) {
        gaps.increment();
        latestGap = where;
        LOG.log(Level.ERROR, "Records are missing from the log: " + where);
    }

    public void stop(Partition partition, String why) {
        stopped.put(partition, why);
        LOG.log(Level.ERROR, why);
    }

    public void markCaughtUp() {
        caughtUp = true;
    }

    public void lagIs(long records) {
        lag = records;
    }

    /** Has caught up with the log once, and is still able to follow all of it. */
    public boolean isReady() {
        return caughtUp && stopped.isEmpty();
    }

    public boolean hasCaughtUp() {
        return caughtUp;
    }

    public Optional<String> whyStopped(Partition partition) {
        return Optional.ofNullable(stopped.get(partition));
    }

    public List<String> stoppages() {
        return List.copyOf(stopped.values());
    }

    public Optional<String> latestGap() {
        return Optional.ofNullable(latestGap);
    }

    public long lostRaces() {
        return lostRaces.sum();
    }

    public long junk() {
        return junk.sum();
    }

    public long gaps() {
        return gaps.sum();
    }

    public long lag() {
        return lag;
    }
}
