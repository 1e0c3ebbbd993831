package org.charkoni.deploy.bench;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Figure.Trial;
import org.charkoni.deploy.bench.figure.Spread;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.bench.harness.BenchInstallation;
import org.charkoni.deploy.bench.harness.KeepAliveConnection;
import org.charkoni.deploy.bench.harness.Memory;
import org.charkoni.deploy.bench.harness.Organiser;
import org.charkoni.deploy.bench.harness.PaperSwiss;
import org.charkoni.deploy.bench.harness.StreamListeners;
import org.charkoni.deploy.installation.Service;

/** The league with ten times the usual entries, listeners and club history, against the usual. Then its heap, with many clubs. */
final class LeagueGrowth {
    private static final int USUAL_ENTRIES = 100;
    private static final int USUAL_LISTENERS = 100;
    private static final int ENTRIES_FOR_LISTENERS = 64;
    private static final int ROUNDS = 9;

    /** Ten rounds of a usual field make 500 results, so two such tournaments make a usual club. */
    private static final int USUAL_TOURNAMENTS = 2;

    private static final int ROUNDS_IN_HISTORY = 10;

    /** So many that their states do not all fit in the heap. */
    private static final int CLUBS = 120;

    /** A full collection cannot leave more than the 160 MiB of the old generation, and near that little else gets done. */
    private static final Target WITHIN_THE_HEAP = Target.atMost(140);

    /** Longer than the pause in which the service gathers a burst of changes into one event. */
    private static final long QUIET_MILLIS = 40;

    static final Target LINEAR = Target.atMost(10);
    static final Target CONSTANT = Target.atMost(1.5);

    static final Sample RESULT = (connection, swiss) -> {
        double millis = connection.millis(swiss.result());
        connection.call(swiss.withdrawal());
        return millis;
    };

    /** Does something once, and gives the milliseconds of the part that counts. */
    interface Sample {
        double millis(KeepAliveConnection connection, PaperSwiss swiss) throws IOException, InterruptedException;
    }

    private final BenchInstallation installation;
    private final Effort effort;
    private final URI league;
    private final List<Figure> figures = new ArrayList<>();

    private LeagueGrowth(BenchInstallation installation, Effort effort) {
        this.installation = installation;
        this.effort = effort;
        league = installation.running().league();
    }

    static List<Figure> figures(Bench bench) throws IOException, InterruptedException {
        LeagueGrowth growth = new LeagueGrowth(bench.live(), bench.effort());
        growth.entries();
        growth.listeners();
        growth.history();
        growth.clubs();
        return growth.figures;
    }

    private void entries() throws IOException, InterruptedException {
        PaperSwiss usual = new PaperSwiss(installation, new Organiser(installation), USUAL_ENTRIES, ROUNDS);
        PaperSwiss large =
                new PaperSwiss(installation, new Organiser(installation), effort.tenTimes(USUAL_ENTRIES), ROUNDS);
        compare("growth-entries-pairing", LINEAR, large, usual, (connection, swiss) -> {
            double millis = connection.millis(swiss.pairing());
            connection.call(swiss.unpairing());
            return millis;
        });
        usual.pair();
        large.pair();
        compare("growth-entries-standings", LINEAR, large, usual, (connection, swiss) -> {
            double millis =
                    connection.millis(swiss.result()) + connection.millis(KeepAliveConnection.get(swiss.standings()));
            connection.call(swiss.withdrawal());
            return millis;
        });
    }

    private void listeners() throws IOException, InterruptedException {
        PaperSwiss swiss = new PaperSwiss(installation, new Organiser(installation), ENTRIES_FOR_LISTENERS, ROUNDS);
        swiss.pair();
        compare(
                "growth-listeners",
                LINEAR,
                () -> toLastListener(swiss, effort.tenTimes(USUAL_LISTENERS)),
                () -> toLastListener(swiss, USUAL_LISTENERS));
    }

    private double toLastListener(PaperSwiss followed, int listeners) throws IOException, InterruptedException {
        try (StreamListeners audience = new StreamListeners()) {
            audience.join(league, followed.standings() + "/stream", listeners);
            return median(followed, (connection, swiss) -> {
                Thread.sleep(QUIET_MILLIS);
                connection.call(swiss.result());
                long answered = System.nanoTime();
                audience.awaitEvent();
                double millis = (System.nanoTime() - answered) / 1e6;
                connection.call(swiss.withdrawal());
                audience.awaitEvent();
                return millis;
            });
        }
    }

    private void history() throws IOException, InterruptedException {
        PaperSwiss usual = openRoundAfter(USUAL_TOURNAMENTS);
        PaperSwiss large = openRoundAfter(effort.tenTimes(USUAL_TOURNAMENTS));
        compare("growth-club-command", CONSTANT, large, usual, RESULT);
        compare("growth-club-ratings", CONSTANT, large, usual, (connection, swiss) -> {
            connection.call(swiss.result());
            double millis = connection.millis(KeepAliveConnection.get(swiss.ratings()));
            connection.call(swiss.withdrawal());
            return millis;
        });
        firstRatings(large, usual, openRoundAfter(USUAL_TOURNAMENTS));
    }

    /** The latest tournament of a new club that has played so many before it. */
    private PaperSwiss openRoundAfter(int tournaments) throws IOException, InterruptedException {
        Organiser organiser = new Organiser(installation);
        for (int played = 0; played < tournaments; played++) {
            PaperSwiss past = new PaperSwiss(installation, organiser, USUAL_ENTRIES, effort.of(ROUNDS_IN_HISTORY));
            past.pair();
            past.importResults();
        }
        PaperSwiss latest = new PaperSwiss(installation, organiser, USUAL_ENTRIES, 1);
        latest.pair();
        return latest;
    }

    /** After a restart a club's whole history is read. A third club goes first, and pays for loading the code. */
    private void firstRatings(PaperSwiss large, PaperSwiss usual, PaperSwiss third)
            throws IOException, InterruptedException {
        List<Double> ofLarge = new ArrayList<>();
        List<Double> ofUsual = new ArrayList<>();
        for (int round = 0; round < effort.rounds(3); round++) {
            installation.stop(Service.LEAGUE);
            installation.start(Service.LEAGUE);
            installation.awaitReady();
            try (KeepAliveConnection connection = new KeepAliveConnection(league)) {
                connection.call(KeepAliveConnection.get(third.ratings()));
                ofUsual.add(connection.millis(KeepAliveConnection.get(usual.ratings())));
                ofLarge.add(connection.millis(KeepAliveConnection.get(large.ratings())));
            }
        }
        add(Figure.paired("growth-club-first-ratings", "ms", LINEAR, ofLarge, ofUsual));
    }

    /** Club after club plays a thousand tables and is read, so that every cache is full long before the end. */
    private void clubs() throws IOException, InterruptedException {
        List<Double> mebibytes = new ArrayList<>();
        while (mebibytes.size() < effort.of(CLUBS)) {
            PaperSwiss swiss =
                    new PaperSwiss(installation, new Organiser(installation), 2 * USUAL_ENTRIES, ROUNDS_IN_HISTORY + 1);
            try (KeepAliveConnection connection = new KeepAliveConnection(league)) {
                connection.call(KeepAliveConnection.get(swiss.standings()));
                connection.call(KeepAliveConnection.get(swiss.ratings()));
            }
            mebibytes.add(Memory.liveHeapMebibytes(league));
        }
        List<Double> lastQuarter = mebibytes.subList(mebibytes.size() * 3 / 4, mebibytes.size());
        figures.add(Figure.alone("growth-clubs-heap", "MiB", WITHIN_THE_HEAP, lastQuarter));
    }

    private void compare(String name, Target target, PaperSwiss large, PaperSwiss usual, Sample sample)
            throws IOException, InterruptedException {
        compare(name, target, () -> median(large, sample), () -> median(usual, sample));
    }

    /** The first rounds only warm up. */
    private void compare(String name, Target target, Trial large, Trial usual)
            throws IOException, InterruptedException {
        Figure.interleaved(name, "ms", target, effort.rounds(3), large, usual);
        add(Figure.interleaved(name, "ms", target, effort.rounds(5), large, usual));
    }

    private void add(Figure figure) throws IOException {
        figures.add(figure.with("leagueHeapMiB", Memory.liveHeapMebibytes(league)));
    }

    private double median(PaperSwiss swiss, Sample sample) throws IOException, InterruptedException {
        return median(installation, effort, swiss, sample);
    }

    static double median(BenchInstallation installation, Effort effort, PaperSwiss swiss, Sample sample)
            throws IOException, InterruptedException {
        Duration time = effort.seconds(3).dividedBy(4);
        List<Double> millis = new ArrayList<>();
        try (KeepAliveConnection connection =
                new KeepAliveConnection(installation.running().league())) {
            long began = System.nanoTime();
            do {
                millis.add(sample.millis(connection, swiss));
            } while (System.nanoTime() - began < time.toNanos());
        }
        return Spread.of(millis).median();
    }
}
