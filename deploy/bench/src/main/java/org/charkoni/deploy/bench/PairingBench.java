package org.charkoni.deploy.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.deploy.bench.figure.Figure;
import org.charkoni.deploy.bench.figure.Target;
import org.charkoni.deploy.bench.harness.SwissField;
import org.charkoni.deploy.installation.Failure;
import org.charkoni.league.pairing.Field;
import org.charkoni.league.pairing.Pairings;
import org.charkoni.league.pairing.SwissPairs;
import org.charkoni.league.round.Meeting;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** Pairing a large Swiss from its history, against Blossom V on a complete graph that is built already. */
final class PairingBench {
    private static final int ENTRIES = 1_000;
    private static final int ROUND = 9;
    private static final int WARMING_PAIRINGS = 10;
    private static final Target TARGET = Target.atMost(0.25);

    private PairingBench() {}

    static Figure roundNine(Effort effort) {
        Field twos = SwissField.before(ROUND, effort.of(ENTRIES), 2);
        Field fours = SwissField.before(ROUND, effort.of(ENTRIES), 4);
        SwissPairs costs = SwissPairs.of(twos);
        Graph<Integer, DefaultWeightedEdge> graph = completeGraph(costs);
        requireAsGood(Pairings.next(twos).meetings(), costs, leastWeight(graph));
        for (int warming = 0; warming < WARMING_PAIRINGS; warming++) {
            Pairings.next(twos);
            Pairings.next(fours);
        }
        List<Double> atTwo = new ArrayList<>();
        List<Double> atFour = new ArrayList<>();
        List<Double> blossom = new ArrayList<>();
        for (int round = 0; round < effort.rounds(3); round++) {
            atTwo.add(millis(() -> Pairings.next(twos)));
            atFour.add(millis(() -> Pairings.next(fours)));
            blossom.add(millis(() -> leastWeight(graph)));
        }
        Figure two = Figure.paired("pairing", "ms", TARGET, atTwo, blossom);
        Figure four = Figure.paired("pairing", "ms", TARGET, atFour, blossom);
        return (ratio(two) > ratio(four) ? two : four)
                .with("ratioAtTwo", ratio(two))
                .with("ratioAtFour", ratio(four));
    }

    private static Graph<Integer, DefaultWeightedEdge> completeGraph(SwissPairs costs) {
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        List<Integer> places = IntStream.range(0, costs.places()).boxed().toList();
        places.forEach(graph::addVertex);
        for (Integer lower : places) {
            for (Integer higher : places.subList(0, lower)) {
                graph.setEdgeWeight(graph.addEdge(higher, lower), (double) costs.weight(higher, lower));
            }
        }
        return graph;
    }

    private static long leastWeight(Graph<Integer, DefaultWeightedEdge> graph) {
        return Math.round(
                new KolmogorovWeightedPerfectMatching<>(graph).getMatching().getWeight());
    }

    private static void requireAsGood(List<Meeting> meetings, SwissPairs costs, long least) {
        List<EntryId> ranking = costs.ranking();
        long seated = meetings.stream()
                .flatMap(meeting -> meeting.entries().stream())
                .distinct()
                .count();
        long weight = meetings.stream()
                .map(meeting -> meeting.entries().stream()
                        .mapToInt(ranking::indexOf)
                        .sorted()
                        .toArray())
                .mapToLong(places -> costs.weight(places[0], places[1]))
                .sum();
        if (seated != ranking.size() || weight != least) {
            throw new Failure("Our pairing seats %d of %d at a cost of %d, and Blossom V's costs %d."
                    .formatted(seated, ranking.size(), weight, least));
        }
    }

    /** Starts with a collection, so that neither side pays for the other's garbage. */
    private static double millis(Runnable work) {
        System.gc();
        long began = System.nanoTime();
        work.run();
        return (System.nanoTime() - began) / 1e6;
    }

    private static double ratio(Figure figure) {
        return Objects.requireNonNull(figure.ratio());
    }
}
