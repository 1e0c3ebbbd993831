package org.charkoni.deploy.bench;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.charkoni.contracts.json.Keyword;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.installation.Service;

/** The benchmarks, in the order in which they run: those that share an installation stand together, and growth, which leaves one that no other can use, is last. */
public enum Benchmark implements Keyword {
    RULES,
    PAIRING,
    ACTIONS,
    LATENCY,
    FRESHNESS,
    STANDINGS,
    AUDIT,
    REBUILD,
    PROJECTION,
    GROWTH;

    public static Set<Benchmark> usual() {
        return EnumSet.complementOf(EnumSet.of(GROWTH));
    }

    List<Figure> run(Bench bench) throws IOException, InterruptedException {
        return switch (this) {
            case RULES -> RulesBench.of(bench);
            case PAIRING -> List.of(PairingBench.roundNine(bench.effort()));
            case ACTIONS -> List.of(ActionsBench.throughput(bench));
            case LATENCY -> List.of(ActionsBench.latency(bench));
            case FRESHNESS -> List.of(FreshnessBench.of(bench));
            case STANDINGS -> List.of(StandingsBench.throughput(bench));
            case AUDIT -> List.of(AuditBench.of(bench));
            case REBUILD -> List.of(CatchUpBench.of("rebuild", Service.GAME, Target.atLeast(0.5), bench));
            case PROJECTION -> List.of(CatchUpBench.of("projection", Service.LEAGUE, Target.atLeast(0.25), bench));
            case GROWTH ->
                Stream.concat(LeagueGrowth.figures(bench).stream(), LogGrowth.figures(bench).stream())
                        .toList();
        };
    }
}
