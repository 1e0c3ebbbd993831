package org.charkoni.deploy.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.LongStream;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.kafka.LogFollower;
import org.charkoni.contracts.league.TableEvent.OutcomeNoted;
import org.charkoni.contracts.log.RawRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The real writer, follower, acceptor, codec and deciders, over a log in memory on which everything goes wrong. */
class SimulationTest {
    private static final long FIRST_SEED = Long.getLong("simulation.seed", 0);
    private static final long SEEDS = Long.getLong("simulation.seeds", 2_000);

    /** Held, since a logger that nobody holds forgets its level. */
    private static final Logger FOLLOWER_LOG = Logger.getLogger(LogFollower.class.getName());

    @BeforeAll
    static void leaveOutTheWarningsOfStoresThatMovedBack() {
        FOLLOWER_LOG.setLevel(Level.SEVERE);
    }

    @Test
    void nothingAnsweredIsLostOrAppliedTwice() {
        LongStream.range(FIRST_SEED, FIRST_SEED + SEEDS)
                .parallel()
                .forEach(seed -> checked(seed, AcceptanceRule.SOUND));
    }

    @ParameterizedTest
    @EnumSource(names = {"LOSERS_COUNT", "HASH_IGNORED"})
    void aBrokenAcceptanceRuleIsFoundOutAndTheSeedNamed(AcceptanceRule broken) {
        assertThatThrownBy(() -> LongStream.range(0, 50).forEach(seed -> checked(seed, broken)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("-Dsimulation.seed=");
    }

    @Test
    void aSeedAlwaysGivesTheSameLog() {
        for (long seed = 0; seed < 20; seed++) {
            assertThat(bytesOf(checked(seed, AcceptanceRule.SOUND)))
                    .isEqualTo(bytesOf(checked(seed, AcceptanceRule.SOUND)));
        }
    }

    @Test
    void theSeedsReachEveryFaultAndEveryFateOfAnOutcome() {
        List<SimulatedCluster> clusters = LongStream.range(0, 200)
                .mapToObj(seed -> checked(seed, AcceptanceRule.SOUND))
                .toList();

        assertThat(clusters.stream().flatMap(cluster -> cluster.struck.stream()).distinct())
                .contains(SimulatedFault.values());
        assertThat(clusters).anyMatch(cluster -> cluster.witness.health.lostRaces() > 0);
        assertThat(clusters).anyMatch(cluster -> cluster.orders.stream().anyMatch(order -> order.refused));
        assertThat(clusters.stream()
                        .flatMap(cluster -> cluster.witness.club.records(SimulatedTournament.CLUB.value()).stream())
                        .flatMap(record -> record.envelope().events().stream())
                        .filter(OutcomeNoted.class::isInstance)
                        .map(event -> fateOf((OutcomeNoted) event))
                        .distinct())
                .contains("counted", "withdrawn", "HAND_RESULT", "UNPAIRED", "LATER_ROUND");
    }

    private static String fateOf(OutcomeNoted outcome) {
        if (outcome.contested() != null) {
            return outcome.contested().name();
        }
        return outcome.result() == null ? "withdrawn" : outcome.counts() ? "counted" : "agreed";
    }

    private static SimulatedCluster checked(long seed, AcceptanceRule rule) {
        try {
            SimulatedCluster cluster = new SimulatedCluster(seed, rule).run();
            new Invariants(cluster).check();
            return cluster;
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError(
                    "Run it again with -Dsimulation.seed=%d -Dsimulation.seeds=1: %s".formatted(seed, e), e);
        }
    }

    private static List<Hash> bytesOf(SimulatedCluster cluster) {
        return cluster.log.partitions().stream()
                .flatMap(partition -> cluster.log.records(partition).stream())
                .map(RawRecord::hash)
                .toList();
    }
}
