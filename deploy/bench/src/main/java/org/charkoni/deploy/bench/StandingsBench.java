package org.charkoni.deploy.bench;

import java.io.IOException;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.bench.harness.BenchInstallation;
import org.charkoni.deploy.bench.harness.KeepAliveConnection;
import org.charkoni.deploy.bench.harness.Load;
import org.charkoni.deploy.bench.harness.Organiser;
import org.charkoni.deploy.bench.harness.PaperSwiss;
import org.charkoni.deploy.installation.Failure;

/** Full answers to websites that poll the standings, against an endpoint that serves the same bytes from memory. */
final class StandingsBench {
    private static final int ENTRIES = 64;
    private static final int ROUNDS = 7;
    private static final int READERS = 16;
    private static final String DOCUMENT = "/document";

    private StandingsBench() {}

    static Figure throughput(Bench bench) throws IOException, InterruptedException {
        BenchInstallation installation = bench.live();
        Effort effort = bench.effort();
        URI league = installation.running().league();
        URI baseline = installation.baseline();
        PaperSwiss swiss = new PaperSwiss(installation, new Organiser(installation), ENTRIES, ROUNDS);
        swiss.pair();
        swiss.importResults();
        byte[] ours = KeepAliveConnection.get(swiss.standings());
        byte[] bare = KeepAliveConnection.get(DOCUMENT);
        String table = answer(league, ours);
        answer(baseline, KeepAliveConnection.post(DOCUMENT, "none", table));
        Load.rate(league, readers(ours), effort.seconds(18));
        Load.rate(baseline, readers(bare), effort.seconds(18));
        Figure figure = Figure.interleaved(
                "standings",
                "answers/s",
                Target.atLeast(0.7),
                effort.rounds(5),
                () -> Load.rate(league, readers(ours), effort.seconds(2)),
                () -> Load.rate(baseline, readers(bare), effort.seconds(2)));
        if (!answer(league, ours).equals(answer(baseline, bare))) {
            throw new Failure("The league and the baseline did not serve the same bytes.");
        }
        return figure.with("answerBytes", table.length());
    }

    private static List<Load.Client> readers(byte[] request) {
        return Collections.nCopies(READERS, connection -> request);
    }

    private static String answer(URI server, byte[] request) throws IOException {
        try (KeepAliveConnection connection = new KeepAliveConnection(server)) {
            connection.call(request);
            return connection.body();
        }
    }
}
