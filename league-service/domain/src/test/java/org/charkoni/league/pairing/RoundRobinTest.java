package org.charkoni.league.pairing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.pairing.PairingFixture.FOURS;
import static org.charkoni.league.pairing.PairingFixture.PARTNERS;
import static org.charkoni.league.pairing.PairingFixture.THREES;
import static org.charkoni.league.pairing.PairingFixture.TWOS;
import static org.charkoni.league.pairing.PairingFixture.byes;
import static org.charkoni.league.pairing.PairingFixture.id;
import static org.charkoni.league.pairing.PairingFixture.tables;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.charkoni.contracts.league.Bye;
import org.charkoni.contracts.league.Format;
import org.charkoni.league.ReferenceData;
import org.junit.jupiter.api.Test;

class RoundRobinTest {
    private static PairingFixture robin(int cycles, int entries) {
        return new PairingFixture(new Format.RoundRobin(cycles), TWOS, entries);
    }

    private static void assertAllMet(PairingFixture day, int times) {
        int entries = day.seeding.size();
        assertThat(day.meetings(false).size()).isEqualTo(entries * (entries - 1) / 2);
        assertThat(Set.copyOf(day.meetings(false).values())).containsOnly(times);
    }

    @Test
    void theFirstCycleIsTheBergerTableAndNeedsNoResults() {
        Map<Integer, PairingFixture> days = new HashMap<>();
        var rows = ReferenceData.csv("schedules/berger.csv");
        assertThat(rows).isNotEmpty();
        for (var row : rows) {
            PairingFixture day = days.computeIfAbsent(
                    Integer.valueOf(row.getField("players")),
                    entries -> robin(2, entries).playOut(open -> open));
            var round = day.rounds.get(Integer.parseInt(row.getField("round")) - 1);
            assertThat(PairingFixture.seeds(round.meetings().get(Integer.parseInt(row.getField("board")) - 1)))
                    .containsExactly(Integer.valueOf(row.getField("first")), Integer.valueOf(row.getField("second")));
        }
    }

    @Test
    void twoCyclesGiveEachPairBothSeatsAndNobodyOneSeatThreeTimesRunning() {
        for (int entries = 2; entries <= 20; entries++) {
            PairingFixture day = robin(2, entries);
            int planned = Pairings.plannedRounds(day.field()).orElseThrow();
            assertThat(day.playOut().rounds).hasSize(planned).hasSize(2 * (entries - 1 + entries % 2));
            assertAllMet(day, 2);
            assertThat(day.allMeetings().stream().map(PairingFixture::seeds)).doesNotHaveDuplicates();
            for (int seed = 1; seed <= entries; seed++) {
                assertThat(day.seatsOf(seed)).as("%d of %d", seed, entries).doesNotContain("000", "111");
                assertThat(day.scoringByes(seed)).isEqualTo(2 * (entries % 2));
            }
        }
    }

    @Test
    void aWithdrawalGivesEachOpponentAByeAndMovesNoOtherGame() {
        PairingFixture day = robin(1, 6);
        day.play();
        day.withdrawn.add(id(6));
        Pairing second = day.play();
        assertThat(tables(second)).isEqualTo("5-3 1-2");
        assertThat(byes(second, Bye.Kind.ALLOCATED)).containsExactly(4);
        assertThat(day.playOut().rounds).hasSize(5);
        assertThat(IntStream.rangeClosed(1, 5).map(day::scoringByes)).containsExactly(0, 1, 1, 1, 1);
    }

    @Test
    void anEntryThatLeavesBeforeTheStartLeavesNoGap() {
        PairingFixture day = robin(1, 5);
        day.withdrawn.add(id(2));
        assertThat(day.playOut().rounds).hasSize(3);
    }

    @Test
    void aLateEntryMeetsEverybodyAndWaitingForItScoresOnce() {
        PairingFixture day = robin(1, 6);
        day.play();
        day.play();
        day.enter();
        assertThat(Pairings.plannedRounds(day.field())).hasValue(8);
        assertThat(day.playOut().rounds).hasSize(8);
        assertAllMet(day, 1);
        assertThat(IntStream.rangeClosed(1, 6).map(day::scoringByes)).containsOnly(1);
    }

    @Test
    void aHandMadeRoundCostsNoExtraRound() {
        for (int seed = 0; seed < 20; seed++) {
            PairingFixture day = new PairingFixture(new Format.RoundRobin(1), TWOS, 6, seed);
            day.byHand("1-2", "3-4", "5-6");
            assertThat(day.playOut().rounds).hasSize(5);
            assertAllMet(day, 1);
        }
    }

    @Test
    void aGameMissedForAByeIsMadeUpBeforeTheNextCycle() {
        PairingFixture day = robin(2, 4);
        day.resting.add(id(1));
        day.play();
        assertThat(Pairings.plannedRounds(day.field())).hasValue(7);
        IntStream.range(0, 3).forEach(any -> day.play());
        assertAllMet(day, 1);
        assertAllMet(day.playOut(), 2);
        assertThat(day.allMeetings().stream().map(PairingFixture::seeds)).doesNotHaveDuplicates();
    }

    @Test
    void everybodyMeetsOnceWhateverTheAccidents() {
        for (int entries = 2; entries <= 64; entries++) {
            PairingFixture day = robin(1, entries);
            for (int round = 0; round < 4; round++) {
                day.haveAnAccident();
                day.playIfAny(day::byChance);
            }
            day.withdrawn.clear();
            if (entries <= 24 || entries % 20 == 4) {
                assertAllMet(day.playOut(open -> open), 1);
            }
            assertThat(day.meetings(false).values()).allMatch(times -> times == 1);
        }
    }

    @Test
    void atLargerTablesItLastsUntilEverybodyHasMet() {
        for (Seating seating : List.of(THREES, FOURS, PARTNERS)) {
            for (int entries = 4; entries <= 10; entries++) {
                PairingFixture day = new PairingFixture(new Format.RoundRobin(1), seating, entries);
                int planned = Pairings.plannedRounds(day.field()).orElseThrow();
                assertThat(day.playOut().rounds)
                        .as("%d at %s", entries, seating)
                        .hasSize(planned);
                assertThat(day.meetings(seating.partnered())).hasSize(entries * (entries - 1) / 2);
            }
        }
        assertThat(new PairingFixture(new Format.RoundRobin(1), FOURS, 16).playOut().rounds)
                .hasSize(5);
        assertThat(new PairingFixture(new Format.RoundRobin(2), PARTNERS, 8).playOut().rounds)
                .hasSize(14);
    }

    @Test
    void atLargerTablesALateEntryStillMeetsEverybody() {
        for (Seating seating : List.of(FOURS, PARTNERS)) {
            PairingFixture day = new PairingFixture(new Format.RoundRobin(1), seating, 6);
            day.play();
            day.enter();
            assertThat(day.playOut().meetings(seating.partnered())).hasSize(21);
        }
    }

    @Test
    void aScheduleTooLongToPlayIsPlannedAtItsFullLengthAtAnySizeOfTable() {
        for (Seating seating : List.of(TWOS, PARTNERS)) {
            PairingFixture day = new PairingFixture(new Format.RoundRobin(100), seating, 4);
            assertThat(Pairings.plannedRounds(day.field())).as("at %s", seating).hasValue(300);
        }
    }
}
