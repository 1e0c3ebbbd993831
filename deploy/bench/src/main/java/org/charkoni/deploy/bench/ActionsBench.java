package org.charkoni.deploy.bench;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.bench.rig.BenchInstallation;
import org.charkoni.deploy.bench.rig.Load;
import org.charkoni.deploy.bench.rig.Script;
import org.charkoni.deploy.bench.rig.ScriptedScorer;

/** Throws and moves over HTTP, with the league service following them, against an endpoint that only appends. */
final class ActionsBench {
    static final int GAMES_AT_ONCE = 64;

    private ActionsBench() {}

    static Figure throughput(Bench bench) throws IOException, InterruptedException {
        BenchInstallation rig = bench.live();
        Effort effort = bench.effort();
        URI games = rig.running().games();
        URI baseline = rig.baseline();
        List<ScriptedScorer> scorers = scorers(rig);
        List<Load.Client> bare = scorers.stream().map(scorer -> scorer.bare("")).toList();
        bench.warmUp(rig);
        return Figure.interleaved(
                        "actions",
                        "actions/s",
                        Target.atLeast(0.3),
                        effort.rounds(9),
                        () -> Load.rate(games, scorers, effort.seconds(2)),
                        () -> Load.rate(baseline, bare, effort.seconds(2)))
                .with("actionsPerGame", mean(scorers, script -> script.actions().size()))
                .with("recordBytes", mean(scorers, Script::meanRecordBytes));
    }

    static Figure latency(Bench bench) throws IOException, InterruptedException {
        BenchInstallation rig = bench.live();
        Effort effort = bench.effort();
        ScriptedScorer scorer = new ScriptedScorer(rig, 0);
        Timings ours = new Timings(rig.running().games(), scorer);
        Timings bare = new Timings(rig.baseline(), scorer.bare("/read-back"));
        bench.warmUp(rig);
        bare.warmUp(effort.seconds(5));
        ours.warmUp(effort.seconds(3));
        Figure figure = Figure.interleaved(
                "latency",
                "ms",
                Target.atMost(2),
                effort.rounds(7),
                () -> ours.median(effort.seconds(1)),
                () -> bare.median(effort.seconds(1)));
        return figure.with("p99Ms", ours.p99()).with("baselineP99Ms", bare.p99());
    }

    /** Until the compiler has all but finished with both sides. */
    static void warmUp(BenchInstallation rig, Effort effort) throws IOException, InterruptedException {
        List<ScriptedScorer> scorers = scorers(rig);
        Load.rate(
                rig.baseline(), scorers.stream().map(scorer -> scorer.bare("")).toList(), effort.seconds(30));
        Load.rate(rig.running().games(), scorers, effort.seconds(60));
    }

    private static List<ScriptedScorer> scorers(BenchInstallation rig) {
        return IntStream.range(0, GAMES_AT_ONCE)
                .mapToObj(seed -> new ScriptedScorer(rig, seed))
                .toList();
    }

    private static double mean(List<ScriptedScorer> scorers, ToIntFunction<Script> size) {
        return scorers.stream()
                .map(ScriptedScorer::script)
                .mapToInt(size)
                .average()
                .orElseThrow();
    }
}
