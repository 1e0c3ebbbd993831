package org.charkoni.deploy.bench;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.bench.rig.BenchInstallation;
import org.charkoni.deploy.bench.rig.LogFiller;
import org.charkoni.deploy.bench.rig.Memory;
import org.charkoni.deploy.bench.rig.Organiser;
import org.charkoni.deploy.bench.rig.PaperSwiss;
import org.charkoni.deploy.bench.rig.ScriptedScorer;
import org.charkoni.deploy.installation.Service;

/** An installation with 20,000 games in its log, against one with 2,000. Both are up, and one at a time is used. */
final class LogGrowth {
    private static final int USUAL_GAMES = 2_000;
    private static final int ENTRIES = 100;

    /** Its games are the shortest, so that the log is filled in minutes. */
    private static final String VARIANT = "pancha-keliya";

    /** Measures one installation once, in milliseconds. */
    private interface Sample {
        double millis(BenchInstallation rig) throws IOException, InterruptedException;
    }

    private final BenchInstallation large;
    private final BenchInstallation usual;
    private final Effort effort;

    private LogGrowth(BenchInstallation large, BenchInstallation usual, Effort effort) {
        this.large = large;
        this.usual = usual;
        this.effort = effort;
    }

    static List<Figure> figures(Bench bench) throws IOException, InterruptedException {
        int games = bench.effort().of(USUAL_GAMES);
        BenchInstallation large = bench.fresh();
        try (BenchInstallation usual = BenchInstallation.start(bench::say)) {
            long records = fill(large, bench.effort().tenTimes(games), bench);
            fill(usual, games, bench);
            LogGrowth growth = new LogGrowth(large, usual, bench.effort());
            Figure rebuild = growth.rebuild().with("records", (double) records);
            // The restarts come first, so that neither side is the warmer for having been filled.
            return List.of(
                    growth.withMemory(rebuild),
                    growth.restart(),
                    growth.withMemory(growth.action()),
                    growth.clubCommand());
        }
    }

    private static long fill(BenchInstallation rig, int games, Bench bench) throws InterruptedException {
        bench.say("Playing tournaments until a log has %,d games.".formatted(games));
        try (LogFiller seasons = new LogFiller(rig, List.of(VARIANT))) {
            while (seasons.games() < games) {
                seasons.playRound();
            }
            return seasons.records();
        }
    }

    private Figure rebuild() throws IOException, InterruptedException {
        return compare("growth-log-rebuild", LeagueGrowth.WITH_THE_WORK, 1, rig -> {
            rig.dropStores();
            return millisToStart(rig);
        });
    }

    private Figure restart() throws IOException, InterruptedException {
        return compare("growth-log-restart", LeagueGrowth.NO_LONGER, 3, rig -> {
            Stream.of(Service.values()).forEach(rig::stop);
            return millisToStart(rig);
        });
    }

    private Figure action() throws IOException, InterruptedException {
        Map<BenchInstallation, Timings> scorers = new HashMap<>();
        for (BenchInstallation rig : List.of(large, usual)) {
            scorers.put(rig, new Timings(rig.running().games(), new ScriptedScorer(rig, 0)));
        }
        return warmed(
                "growth-log-action",
                rig -> Objects.requireNonNull(scorers.get(rig)).median(effort.seconds(1)));
    }

    private Figure clubCommand() throws IOException, InterruptedException {
        Map<BenchInstallation, PaperSwiss> rounds = new HashMap<>();
        for (BenchInstallation rig : List.of(large, usual)) {
            PaperSwiss swiss = new PaperSwiss(rig, new Organiser(rig), ENTRIES, 1);
            swiss.pair();
            rounds.put(rig, swiss);
        }
        return warmed(
                "growth-log-club-command",
                rig -> LeagueGrowth.median(rig, effort, Objects.requireNonNull(rounds.get(rig)), LeagueGrowth.RESULT));
    }

    private Figure warmed(String name, Sample sample) throws IOException, InterruptedException {
        compare(name, LeagueGrowth.NO_LONGER, 12, sample);
        return compare(name, LeagueGrowth.NO_LONGER, 7, sample);
    }

    private Figure compare(String name, Target target, int rounds, Sample sample)
            throws IOException, InterruptedException {
        return Figure.interleaved(
                name, "ms", target, effort.rounds(rounds), () -> sample.millis(large), () -> sample.millis(usual));
    }

    private static double millisToStart(BenchInstallation rig) throws IOException, InterruptedException {
        long began = System.nanoTime();
        for (Service service : Service.values()) {
            rig.start(service);
        }
        rig.awaitReady();
        return (System.nanoTime() - began) / 1e6;
    }

    /** RocksDB's memory lies outside the heap, so it shows only in what the whole process holds. */
    private Figure withMemory(Figure figure) throws IOException {
        return figure.with(
                        "gameHeapMiB", Memory.liveHeapMebibytes(large.running().games()))
                .with("leagueHeapMiB", Memory.liveHeapMebibytes(large.running().league()))
                .with("gameResidentMiB", Memory.residentMebibytes(large.pid(Service.GAME)))
                .with("usualGameResidentMiB", Memory.residentMebibytes(usual.pid(Service.GAME)));
    }
}
