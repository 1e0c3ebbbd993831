package org.charkoni.deploy.bench;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.bench.harness.BenchInstallation;
import org.charkoni.deploy.bench.harness.LogFiller;
import org.charkoni.deploy.bench.harness.Memory;
import org.charkoni.deploy.bench.harness.Organiser;
import org.charkoni.deploy.bench.harness.PaperSwiss;
import org.charkoni.deploy.bench.harness.ScriptedScorer;
import org.charkoni.deploy.installation.Service;

/** An installation with 20,000 games in its log, against one with 2,000. Both are up, and one at a time is used. */
final class LogGrowth {
    private static final int USUAL_GAMES = 2_000;
    private static final int ENTRIES = 100;

    /** Its games are the shortest, so that the log is filled in minutes. */
    private static final String VARIANT = "pancha-keliya";

    /** Measures one installation once, in milliseconds. */
    private interface Sample {
        double millis(BenchInstallation installation) throws IOException, InterruptedException;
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

    private static long fill(BenchInstallation installation, int games, Bench bench) throws InterruptedException {
        bench.say("Playing tournaments until a log has %,d games.".formatted(games));
        try (LogFiller filler = new LogFiller(installation, List.of(VARIANT))) {
            while (filler.games() < games) {
                filler.playRound();
            }
            return filler.records();
        }
    }

    private Figure rebuild() throws IOException, InterruptedException {
        return compare("growth-log-rebuild", LeagueGrowth.LINEAR, 1, installation -> {
            installation.dropStores();
            return millisToStart(installation);
        });
    }

    private Figure restart() throws IOException, InterruptedException {
        return compare("growth-log-restart", LeagueGrowth.CONSTANT, 3, installation -> {
            Stream.of(Service.values()).forEach(installation::stop);
            return millisToStart(installation);
        });
    }

    private Figure action() throws IOException, InterruptedException {
        Map<BenchInstallation, Timings> scorers = new HashMap<>();
        for (BenchInstallation installation : List.of(large, usual)) {
            scorers.put(installation, new Timings(installation.running().games(), new ScriptedScorer(installation, 0)));
        }
        return warmed(
                "growth-log-action",
                installation ->
                        Objects.requireNonNull(scorers.get(installation)).median(effort.seconds(1)));
    }

    private Figure clubCommand() throws IOException, InterruptedException {
        Map<BenchInstallation, PaperSwiss> rounds = new HashMap<>();
        for (BenchInstallation installation : List.of(large, usual)) {
            PaperSwiss swiss = new PaperSwiss(installation, new Organiser(installation), ENTRIES, 1);
            swiss.pair();
            rounds.put(installation, swiss);
        }
        return warmed(
                "growth-log-club-command",
                installation -> LeagueGrowth.median(
                        installation, effort, Objects.requireNonNull(rounds.get(installation)), LeagueGrowth.RESULT));
    }

    private Figure warmed(String name, Sample sample) throws IOException, InterruptedException {
        compare(name, LeagueGrowth.CONSTANT, 12, sample);
        return compare(name, LeagueGrowth.CONSTANT, 7, sample);
    }

    private Figure compare(String name, Target target, int rounds, Sample sample)
            throws IOException, InterruptedException {
        return Figure.interleaved(
                name, "ms", target, effort.rounds(rounds), () -> sample.millis(large), () -> sample.millis(usual));
    }

    private static double millisToStart(BenchInstallation installation) throws IOException, InterruptedException {
        long began = System.nanoTime();
        for (Service service : Service.values()) {
            installation.start(service);
        }
        installation.awaitReady();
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
