package org.charkoni.deploy.bench;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.bench.harness.BenchInstallation;
import org.charkoni.deploy.bench.harness.Load;
import org.charkoni.deploy.bench.harness.Script;
import org.charkoni.deploy.bench.harness.ScriptedScorer;

/** Throws and moves over HTTP, with the league service following them, against an endpoint that only appends. */
final class ActionsBench {
    static final int GAMES_AT_ONCE = 64;

    private ActionsBench() {}

    static Figure throughput(Bench bench) throws IOException, InterruptedException {
        BenchInstallation installation = bench.live();
        Effort effort = bench.effort();
        URI games = installation.running().games();
        URI baseline = installation.baseline();
        List<ScriptedScorer> scorers = scorers(installation);
        List<Load.Client> bare = scorers.stream().map(scorer -> scorer.bare("")).toList();
        bench.warmUp(installation);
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
        BenchInstallation installation = bench.live();
        Effort effort = bench.effort();
        ScriptedScorer scorer = new ScriptedScorer(installation, 0);
        Timings ours = new Timings(installation.running().games(), scorer);
        Timings bare = new Timings(installation.baseline(), scorer.bare("/read-back"));
        bench.warmUp(installation);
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
    static void warmUp(BenchInstallation installation, Effort effort) throws IOException, InterruptedException {
        List<ScriptedScorer> scorers = scorers(installation);
        Load.rate(
                installation.baseline(),
                scorers.stream().map(scorer -> scorer.bare("")).toList(),
                effort.seconds(30));
        Load.rate(installation.running().games(), scorers, effort.seconds(60));
    }

    private static List<ScriptedScorer> scorers(BenchInstallation installation) {
        return IntStream.range(0, GAMES_AT_ONCE)
                .mapToObj(seed -> new ScriptedScorer(installation, seed))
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
