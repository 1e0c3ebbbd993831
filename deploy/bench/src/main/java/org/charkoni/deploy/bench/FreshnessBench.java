package org.charkoni.deploy.bench;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Spread;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.bench.harness.BenchInstallation;
import org.charkoni.deploy.bench.harness.Endgames;
import org.charkoni.deploy.bench.harness.ScriptedScorer;

/** From the answer to a game's last move until the standings show it, against the time of one of our own actions. */
final class FreshnessBench {
    private static final String P99 = "p99Ms";

    private FreshnessBench() {}

    static Figure of(Bench bench) throws IOException, InterruptedException {
        BenchInstallation installation = bench.live();
        Effort effort = bench.effort();
        URI games = installation.running().games();
        bench.warmUp(installation);
        Timings actions = new Timings(games, new ScriptedScorer(installation, 0));
        Endgames endgames = new Endgames(installation);
        endgames.millisToStandings(effort.seconds(60));

        List<Double> allMillis = new ArrayList<>();
        Duration turn = effort.seconds(1);
        Figure figure = Figure.interleaved(
                "freshness",
                "ms",
                Target.atMost(100, P99),
                effort.rounds(7),
                () -> {
                    List<Double> millis = endgames.millisToStandings(turn);
                    allMillis.addAll(millis);
                    return Spread.of(millis).median();
                },
                () -> actions.median(turn));
        return figure.with(P99, Spread.quantile(allMillis, 0.99));
    }
}
