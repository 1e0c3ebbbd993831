package org.charkoni.league.pairing.matching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.junit.jupiter.api.Test;

class PerfectMatchingTest {
    @Test
    void isAsLightAsBlossomOnTheCompleteGraph() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            int places = 2 + 2 * seed;
            int[] score = random.ints(places, 0, 9).sorted().toArray();
            long[][] weights = new long[places][places];
            var complete = new SimpleWeightedGraph<Integer, DefaultWeightedEdge>(DefaultWeightedEdge.class);
            IntStream.range(0, places).forEach(complete::addVertex);
            for (int a = 0; a < places; a++) {
                for (int b = a + 1; b < places; b++) {
                    long gap = score[a] - score[b];
                    weights[a][b] =
                            1 + random.nextInt(200) + gap * gap * 1_000 + (random.nextInt(3) == 0 ? 1_000_000 : 0);
                    complete.setEdgeWeight(complete.addEdge(a, b), weights[a][b]);
                }
            }
            int[] mates = PerfectMatching.lightest(places, (a, b) -> weights[a][b]);
            assertThat(IntStream.range(0, places))
                    .allMatch(place -> mates[place] != place && mates[mates[place]] == place);
            assertThat(IntStream.range(0, places)
                            .mapToLong(place -> weights[place][mates[place]])
                            .sum())
                    .isEqualTo((long) new KolmogorovWeightedPerfectMatching<>(complete)
                            .getMatching()
                            .getWeight());
        }
    }

    @Test
    void oneUnitCountsBesideTheGreatestWeight() {
        int[] mates = PerfectMatching.lightest(
                40, (a, b) -> (a == 0 ? PerfectMatching.MAX_WEIGHT - 1 : 0) + (a + b == 39 ? 0 : 1));
        assertThat(IntStream.range(0, 40)).allMatch(place -> mates[place] == 39 - place);
    }

    @Test
    void hugeScoreGroupsNeedFewPassesOverTheEdges() {
        int places = 2_000;
        int[] seat = new Random(1).ints(places, 0, 2).toArray();
        long[] asked = {0};
        PerfectMatching.lightest(places, (a, b) -> {
            asked[0]++;
            return (2 * a / places == 2 * b / places ? 0 : 10_000) + (seat[a] == seat[b] ? 2 : 0);
        });
        assertThat(asked[0]).isLessThan(4L * places * places);
    }
}
