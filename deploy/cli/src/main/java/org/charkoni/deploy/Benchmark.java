package org.charkoni.deploy;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.EnumSet;
import java.util.Set;
import org.charkoni.contracts.json.Keyword;

/** The benchmarks' names, in the order in which they run. Those that can share an installation are neighbours. */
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

    /** Any other runs only when it is named. */
    static Set<Benchmark> byDefault() {
        return EnumSet.range(RULES, PROJECTION);
    }

    /** Provided by {@code deploy/bench}, which the archive leaves out. */
    public interface Runner {
        void run(Set<Benchmark> benchmarks, boolean brief, boolean json, PrintWriter out, PrintWriter progress)
                throws IOException, InterruptedException;
    }
}
