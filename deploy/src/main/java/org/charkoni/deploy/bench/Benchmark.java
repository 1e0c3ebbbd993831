package org.charkoni.deploy.bench;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.charkoni.contracts.json.Keyword;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.installation.Service;

/** The benchmarks, in the order in which they run: those that share an installation stand together. */
public enum Benchmark implements Keyword {
    ACTIONS,
    LATENCY,
    REBUILD;

    public static Set<Benchmark> usual() {
        return EnumSet.allOf(Benchmark.class);
    }

    public List<Figure> run(Bench bench) throws IOException, InterruptedException {
        return switch (this) {
            case ACTIONS -> List.of(ActionsBench.throughput(bench));
            case LATENCY -> List.of(ActionsBench.latency(bench));
            case REBUILD -> List.of(CatchUpBench.of("rebuild", Service.GAME, Target.atLeast(0.5), bench));
        };
    }
}
