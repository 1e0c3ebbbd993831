package org.charkoni.league.pairing.matching;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * The lightest perfect matching of a complete graph, without building that graph. Blossom V runs on a few edges between
 * places that are near in order. Its dual solution then prices every edge left out: if none is worth more than it
 * weighs, no matching is lighter; otherwise the best of them are added and it runs again.
 */
public final class PerfectMatching {
    /** Leaves a double room for the fractions that arise in the duals. */
    public static final long MAX_WEIGHT = 1L << 46;

    /** JGraphT takes a dual above 1e10 to mean that there is no matching. A power of two scales without rounding. */
    private static final double SCALE = 0x1p-14;

    /** Over the 2,500 edges of the largest matching, this adds up to less than one unit of weight. */
    private static final double TOLERANCE = 1e-4;

    /** Long reaches let a surplus at one end of a large score group find its match at the other. */
    private static final int[] FIRST_REACHES = {1, 2, 3, 5, 11, 23, 59, 149, 397, 1021};

    /** Without a limit, every place would pick the one with the highest dual, and a pass would teach little. */
    private static final int MOST_PICKS = 2;

    /** The weight of an edge, from 0 to {@link #MAX_WEIGHT}. Asked only with {@code first < second}. */
    public interface Weights {
        long between(int first, int second);
    }

    /** A set of places with a dual, and the sum of that and the duals of the sets around it. */
    private record Blossom(int id, double dualWithOuter) {}

    private final int places;
    private final Weights weights;
    private final Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);

    private PerfectMatching(int places, Weights weights) {
        this.places = places;
        this.weights = weights;
    }

    /** The mate of each of an even number of places. Quickest where light edges join places that are near in order. */
    public static int[] lightest(int places, Weights weights) {
        return new PerfectMatching(places, weights).solve();
    }

    private int[] solve() {
        for (int place = 0; place < places; place++) {
            graph.addVertex(place);
        }
        for (int place = 0; place < places; place++) {
            for (int reach : FIRST_REACHES) {
                if (place + reach < places) {
                    join(place, place + reach);
                }
            }
        }
        while (true) {
            var solver = new KolmogorovWeightedPerfectMatching<>(graph);
            int[] mates = new int[places];
            for (DefaultWeightedEdge edge : solver.getMatching().getEdges()) {
                mates[graph.getEdgeSource(edge)] = graph.getEdgeTarget(edge);
                mates[graph.getEdgeTarget(edge)] = graph.getEdgeSource(edge);
            }
            if (!widen(solver.getDualSolution().getDualVariables())) {
                return mates;
            }
        }
    }

    /** Adds at each place the missing edge that the duals overpay most. Says whether there was any. */
    private boolean widen(Map<Set<Integer>, Double> duals) {
        double[] paid = new double[places];
        List<List<Blossom>> around = nest(duals, paid);
        int[] picks = new int[places];
        boolean widened = false;
        for (int place = 0; place < places; place++) {
            int best = -1;
            double least = -TOLERANCE;
            // Starting from the next place spreads equally good edges over the graph.
            for (int step = 1; step < places; step++) {
                int other = place + step < places ? place + step : place + step - places;
                double slack = weight(place, other) - paid[place] - paid[other];
                if (slack < least && picks[other] < MOST_PICKS) {
                    slack += 2 * shared(around.get(place), around.get(other));
                    if (slack < least && !graph.containsEdge(place, other)) {
                        least = slack;
                        best = other;
                    }
                }
            }
            if (best >= 0) {
                join(place, best);
                picks[best]++;
                widened = true;
            }
        }
        return widened;
    }

    /** The blossoms around each place, outermost first. Sums into {@code paid} the duals of all sets that hold it. */
    private List<List<Blossom>> nest(Map<Set<Integer>, Double> duals, double[] paid) {
        List<List<Blossom>> around = new ArrayList<>();
        for (int place = 0; place < places; place++) {
            around.add(new ArrayList<>());
        }
        List<Map.Entry<Set<Integer>, Double>> sets = new ArrayList<>(duals.entrySet());
        sets.sort(Comparator.comparingInt(set -> -set.getKey().size()));
        for (int id = 0; id < sets.size(); id++) {
            Set<Integer> members = sets.get(id).getKey();
            for (int place : members) {
                paid[place] += sets.get(id).getValue() / SCALE;
                if (members.size() > 1) {
                    around.get(place).add(new Blossom(id, paid[place]));
                }
            }
        }
        return around;
    }

    /** An edge is not paid by the blossoms that hold both its ends. */
    private static double shared(List<Blossom> first, List<Blossom> second) {
        int depth = Math.min(first.size(), second.size());
        while (depth > 0 && first.get(depth - 1).id() != second.get(depth - 1).id()) {
            depth--;
        }
        return depth == 0 ? 0 : first.get(depth - 1).dualWithOuter();
    }

    private void join(int a, int b) {
        graph.setEdgeWeight(graph.addEdge(a, b), weight(a, b) * SCALE);
    }

    private double weight(int a, int b) {
        return (double) weights.between(Math.min(a, b), Math.max(a, b));
    }
}
