package org.charkoni.league.pairing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.pairing.PairingFixture.FOURS;
import static org.charkoni.league.pairing.PairingFixture.PARTNERS;
import static org.charkoni.league.pairing.PairingFixture.THREES;
import static org.charkoni.league.pairing.PairingFixture.TWOS;
import static org.charkoni.league.pairing.PairingFixture.id;

import java.util.List;
import java.util.stream.IntStream;
import org.charkoni.contracts.league.Format;
import org.charkoni.league.ReferenceData;
import org.junit.jupiter.api.Test;

class RotationTest {
    private static PairingFixture rotation(int rounds, Seating seating, int entries) {
        return new PairingFixture(new Format.Rotation(rounds), seating, entries);
    }

    @Test
    void reachesTheBestCheckedSchedules() {
        int reached = 0;
        for (var row : ReferenceData.csv("schedules/social-golfer.csv")) {
            int entries = Integer.parseInt(row.getField("players"));
            int rounds = Integer.parseInt(row.getField("most_rounds"));
            if (row.getField("schedule_checked").equals("yes") && entries <= 28) {
                PairingFixture day = rotation(rounds, row.getField("group_size").equals("3") ? THREES : FOURS, entries);
                assertThat(day.playOut(open -> open).rounds)
                        .hasSize(rounds)
                        .allMatch(round -> round.byes().isEmpty());
                assertThat(day.meetings(false).values()).as(row.toString()).containsOnly(1);
                reached++;
            }
        }
        assertThat(reached).isEqualTo(12);
    }

    @Test
    void partnersOnceAndOpponentsTwiceAsInWhist() {
        for (int entries : List.of(4, 5, 8, 9, 12, 13, 16, 17, 20)) {
            PairingFixture day =
                    rotation(entries - 1 + entries % 2, PARTNERS, entries).playOut(open -> open);
            int pairs = entries * (entries - 1) / 2;
            assertThat(day.meetings(true).values()).hasSize(pairs).containsOnly(1);
            assertThat(day.meetings(false).values()).hasSize(pairs).containsOnly(2);
            assertThat(IntStream.rangeClosed(1, entries).map(day::scoringByes)).containsOnly(entries % 2);
        }
    }

    @Test
    void aWithdrawalFromADesignOnlyShortensATable() {
        PairingFixture day = rotation(5, FOURS, 16);
        day.play();
        day.withdrawn.add(id(3));
        assertThat(day.playOut().meetings(false).values()).containsOnly(1);
    }

    @Test
    void beyondTheDesignsItSearches() {
        assertThat(rotation(5, FOURS, 24).playOut().meetings(false).values()).containsOnly(1);
        assertThat(rotation(6, PARTNERS, 10).playOut().meetings(true).values()).containsOnly(1);
    }

    @Test
    void repeatsThatCannotBeAvoidedAreReported() {
        PairingFixture day = rotation(2, FOURS, 8);
        assertThat(day.play().repeats()).isEmpty();
        assertThat(day.play().repeats()).hasSize(4).allMatch(repeat -> repeat.times() == 2 && !repeat.partners());
    }

    @Test
    void byesGoRoundBeforeAnybodyHasASecond() {
        PairingFixture day = rotation(7, PARTNERS, 7).playOut();
        assertThat(IntStream.rangeClosed(1, 7).map(day::scoringByes)).containsOnly(3);
    }

    @Test
    void theRoundsAfterAHandMadeOneAvoidItsMeetings() {
        PairingFixture day = rotation(4, THREES, 9);
        day.byHand("1-2-9", "3-4-5", "6-7-8");
        assertThat(day.playOut().meetings(false).values()).hasSize(36).containsOnly(1);
    }

    @Test
    void atTablesOfTwoItIsARoundRobinCutShortOrRunOn() {
        assertThat(rotation(4, TWOS, 8).playOut().meetings(false).values())
                .hasSize(16)
                .containsOnly(1);
        assertThat(rotation(4, TWOS, 4).playOut().meetings(false).values()).containsExactlyInAnyOrder(1, 1, 1, 1, 2, 2);
    }

    @Test
    void everybodyIsSeatedOnceWhateverTheAccidents() {
        for (int entries = 2; entries <= 64; entries++) {
            for (Seating seating : List.of(TWOS, THREES, FOURS, PARTNERS)) {
                PairingFixture day = rotation(3, seating, entries);
                for (int round = 0; round < 3; round++) {
                    day.haveAnAccident();
                    day.playIfAny(day::byChance);
                }
                if (entries >= 24) {
                    assertThat(day.rounds).hasSize(3);
                    assertThat(day.meetings(false).values())
                            .as("%d at %s", entries, seating)
                            .containsOnly(1);
                }
            }
        }
    }
}
