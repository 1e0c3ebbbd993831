package org.charkoni.deploy.bench;

import java.io.IOException;
import java.util.function.Consumer;
import org.charkoni.deploy.bench.rig.Rig;
import org.charkoni.deploy.bench.rig.Seasons;
import org.jspecify.annotations.Nullable;

/** What the benchmarks of one run share. Only one installation is up at a time, so that no other takes its processors. */
public final class Bench implements AutoCloseable {
    private static final int RECORDS_IN_LONG_LOG = 1_000_000;

    private final Effort effort;
    private final Consumer<String> progress;
    private @Nullable Rig rig;
    private boolean hasLongLog;

    public Bench(Effort effort, Consumer<String> progress) {
        this.effort = effort;
        this.progress = progress;
    }

    public void say(String line) {
        progress.accept(line);
    }

    Effort effort() {
        return effort;
    }

    /** A new installation, in place of the last. */
    Rig fresh() throws IOException, InterruptedException {
        close();
        rig = Rig.start(progress);
        return rig;
    }

    /** An installation that holds only what earlier benchmarks have played on it. */
    Rig live() throws IOException, InterruptedException {
        return rig == null || hasLongLog ? fresh() : rig;
    }

    /** An installation whose log has a million records of tournament games. Either service may be stopped. */
    Rig withLongLog() throws IOException, InterruptedException {
        if (rig != null && hasLongLog) {
            return rig;
        }
        Rig filled = fresh();
        long records = effort.of(RECORDS_IN_LONG_LOG);
        say("Playing tournaments until the log has %,d records.".formatted(records));
        try (Seasons seasons = new Seasons(filled, Seasons.EVERY_FAMILY)) {
            while (seasons.records() < records) {
                seasons.playRound();
            }
        }
        hasLongLog = true;
        return filled;
    }

    @Override
    public void close() throws IOException {
        if (rig != null) {
            rig.close();
        }
        rig = null;
        hasLongLog = false;
    }
}
