package org.charkoni.league.pairing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.pairing.PairingFixture.FOURS;
import static org.charkoni.league.pairing.PairingFixture.THREES;
import static org.charkoni.league.pairing.PairingFixture.TWOS;
import static org.charkoni.league.pairing.PairingFixture.byes;
import static org.charkoni.league.pairing.PairingFixture.id;
import static org.charkoni.league.pairing.PairingFixture.placed;
import static org.charkoni.league.pairing.PairingFixture.refusal;
import static org.charkoni.league.pairing.PairingFixture.tables;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.charkoni.contracts.league.Bye;
import org.charkoni.contracts.league.Format;
import org.charkoni.league.round.Meeting;
import org.junit.jupiter.api.Test;

class KnockoutTest {
    private static final Format PLAIN = new Format.Knockout(false, 1, 1);
    private static final Format TWO_GO_ON = new Format.Knockout(false, 1, 2);
    private static final Format DOUBLE = new Format.DoubleKnockout(1);

    @Test
    void byesGoToTheTopSeedsWhoMeetOnlyInTheFinal() {
        PairingFixture day = new PairingFixture(new Format.Knockout(true, 1, 1), TWOS, 6);
        assertThat(Pairings.plannedRounds(day.field())).hasValue(3);
        Pairing first = day.play(PairingFixture::bySeed);
        assertThat(tables(first)).isEqualTo("4-5 3-6");
        assertThat(byes(first, Bye.Kind.ALLOCATED)).containsExactly(1, 2);
        assertThat(IntStream.rangeClosed(1, 6).map(day::standing)).containsExactly(1, 1, 1, 1, 5, 5);
        assertThat(tables(day.play(PairingFixture::bySeed))).isEqualTo("1-4 2-3");
        assertThat(day.play(PairingFixture::bySeed).meetings())
                .extracting(Meeting::match)
                .containsExactly("final", "third-place");
        assertThat(IntStream.rangeClosed(1, 6).map(day::standing)).containsExactly(1, 2, 3, 4, 5, 5);
        assertThat(refusal(day::preview)).isEqualTo("no-round-left");
    }

    @Test
    void aMatchOfThreeAlternatesSeatsAndEndsAtTwoWins() {
        PairingFixture day = new PairingFixture(new Format.Knockout(false, 3, 1), TWOS, 4);
        assertThat(tables(day.play(PairingFixture::bySeed))).isEqualTo("1-4 2-3");
        assertThat(tables(day.play(PairingFixture::bySeed))).isEqualTo("4-1 3-2");
        day.correct(2, 2, game -> placed(game, 1, 2));
        assertThat(Bracket.of(day.field()).matches().get(2).slots())
                .containsExactly(new Bracket.Slot(id(1), "R1-1", false, 0), new Bracket.Slot(null, "R1-2", false, 0));
        assertThat(Bracket.of(day.field()).matches().get(1).slots())
                .extracting(Bracket.Slot::gamesWon)
                .containsExactly(1, 1);
        assertThat(tables(day.play(game -> placed(game, 2, 1)))).isEqualTo("2-3");
        assertThat(tables(day.preview())).isEqualTo("1-3");
    }

    @Test
    void onlyATieAcrossTheCutIsRefused() {
        PairingFixture day = new PairingFixture(TWO_GO_ON, FOURS, 8);
        Meeting table = day.play(open -> open).meetings().get(0);
        assertThat(refusal(day::preview)).isEqualTo("tables-open");
        assertThat(refusal(() -> Bracket.checkResult(day.field(), placed(table, 1, 2, 2, 4))))
                .isEqualTo("tie-in-knockout");
        assertThat(refusal(() -> Bracket.checkResult(day.field(), placed(table, 1, 1, 3, 3))))
                .isEqualTo("none");

        PairingFixture last = new PairingFixture(TWO_GO_ON, FOURS, 4);
        Meeting finalTable = last.play(open -> open).meetings().get(0);
        assertThat(refusal(() -> Bracket.checkResult(last.field(), placed(finalTable, 1, 1, 3, 4))))
                .isEqualTo("tie-in-knockout");

        PairingFixture twos = new PairingFixture(DOUBLE, TWOS, 4);
        Meeting game = twos.play(open -> open).meetings().get(0);
        assertThat(refusal(() -> Bracket.checkResult(twos.field(), placed(game, 1, 1))))
                .isEqualTo("tie-in-knockout");
        assertThat(refusal(() -> Bracket.checkResult(twos.field(), placed(game, 0, 0))))
                .isEqualTo("none");
    }

    @Test
    void aCorrectionUpsetsALaterRoundOnlyIfOthersGoThrough() {
        PairingFixture day = new PairingFixture(TWO_GO_ON, FOURS, 16);
        day.play(table -> placed(table, 1, 2, 3, 4));
        day.play();
        Field before = day.field();
        day.correct(1, 1, table -> placed(table, 2, 1, 4, 3));
        assertThat(Bracket.firstRoundUpset(before, day.field())).isEmpty();
        day.correct(1, 1, table -> placed(table, 1, 3, 2, 4));
        assertThat(Bracket.firstRoundUpset(before, day.field())).hasValue(2);
        day.correct(1, 1, table -> new Meeting(table.sides(), table.match(), null));
        assertThat(Bracket.firstRoundUpset(before, day.field())).hasValue(2);
    }

    @Test
    void whenBothSidesForfeitTheNextOpponentHasABye() {
        for (int entries : List.of(4, 8)) {
            PairingFixture day = new PairingFixture(PLAIN, TWOS, entries);
            day.play(PairingFixture::bySeed);
            day.correct(1, 2, game -> placed(game, 0, 0));
            assertThat(byes(day.play(PairingFixture::bySeed), Bye.Kind.ALLOCATED))
                    .containsExactly(1);
            assertThat(day.playOut(PairingFixture::bySeed).rounds).hasSize(entries == 4 ? 2 : 3);
            assertThat(day.standing(1)).isEqualTo(1);
        }
    }

    @Test
    void aWalkoverStandsWhenTheWithdrawnEntryReturnsAndALateEntryStaysOut() {
        PairingFixture day = new PairingFixture(PLAIN, TWOS, 8);
        day.play(PairingFixture::bySeed);
        day.withdrawn.add(id(1));
        day.enter();
        assertThat(byes(day.play(PairingFixture::bySeed), Bye.Kind.ALLOCATED)).containsExactly(4);
        day.withdrawn.clear();
        assertThat(tables(day.preview())).isEqualTo("4-2");
        assertThat(day.standing(9)).isEqualTo(9);
    }

    @Test
    void aRequestedByePutsItsMatchOff() {
        PairingFixture day = new PairingFixture(PLAIN, TWOS, 4);
        day.resting.add(id(1));
        assertThat(tables(day.play(PairingFixture::bySeed))).isEqualTo("2-3");
        assertThat(tables(day.play(PairingFixture::bySeed))).isEqualTo("1-4");
        assertThat(day.scoringByes(4)).isZero();
    }

    @Test
    void theWinnersOfAHandMadeRoundGoOn() {
        PairingFixture day = new PairingFixture(new Format.Knockout(true, 1, 1), TWOS, 4);
        day.byHand("2-1", "4-3");
        assertThat(tables(day.preview())).isEqualTo("2-4 1-3");

        PairingFixture later = new PairingFixture(PLAIN, TWOS, 8);
        later.play(PairingFixture::bySeed);
        later.byHand("8-1", "5-6");
        later.byHand("2-1", "3-4");
        assertThat(tables(later.preview())).isEqualTo("2-3");
    }

    @Test
    void aHandMadeTableBringsLateEntriesIn() {
        PairingFixture day = new PairingFixture(PLAIN, TWOS, 2).playOut(PairingFixture::bySeed);
        day.enter();
        day.enter();
        day.byHand("3-4");
        assertThat(tables(day.play())).isEqualTo("1-3");
        assertThat(Bracket.of(day.field()).matches())
                .extracting(Bracket.Match::label)
                .doesNotHaveDuplicates();
    }

    @Test
    void largerTablesNarrowToOneFinalTableAndPartTablemates() {
        PairingFixture day = new PairingFixture(TWO_GO_ON, FOURS, 37).playOut(PairingFixture::bySeed);
        assertThat(day.rounds).extracting(round -> round.meetings().size()).containsExactly(10, 5, 3, 2, 1);
        assertThat(IntStream.rangeClosed(1, 4).map(day::standing)).containsExactly(1, 2, 3, 4);

        PairingFixture sixteen = new PairingFixture(TWO_GO_ON, FOURS, 16);
        sixteen.play();
        sixteen.play();
        assertThat(sixteen.meetings(false).values()).containsOnly(1);
    }

    @Test
    void thereIsASecondFinalOnlyIfTheUnbeatenSideLosesTheFirst() {
        PairingFixture day = new PairingFixture(DOUBLE, TWOS, 4).playOut(PairingFixture::bySeed);
        assertThat(day.rounds).hasSize(4);
        assertThat(IntStream.rangeClosed(1, 4).map(day::standing)).containsExactly(1, 2, 3, 4);
        day.correct(4, 1, game -> placed(game, 2, 1));
        assertThat(day.play(PairingFixture::bySeed).meetings())
                .extracting(Meeting::match)
                .containsExactly("second-final");
        assertThat(day.standing(1)).isEqualTo(1);
    }

    @Test
    void theFirstToDropNeverMeetsAnEarlierOpponentThere() {
        for (int entries = 8; entries <= 32; entries++) {
            PairingFixture day = new PairingFixture(DOUBLE, TWOS, entries);
            IntStream.range(0, 3).forEach(any -> day.play());
            assertThat(day.meetings(false).values()).containsOnly(1);
        }
    }

    @Test
    void everybodyButTheWinnerLosesExactlyAsOftenAsTheFormatSays() {
        for (int entries = 2; entries <= 64; entries++) {
            assertThat(new PairingFixture(PLAIN, TWOS, entries).playOut().allMeetings())
                    .hasSize(entries - 1);
            PairingFixture day = new PairingFixture(DOUBLE, TWOS, entries).playOut();
            List<Integer> losers = day.allMeetings().stream()
                    .flatMap(game -> game.result().stream())
                    .filter(placing -> placing.place() == 2)
                    .map(placing -> PairingFixture.seed(placing.entry()))
                    .toList();
            Bracket.of(day.field())
                    .standing()
                    .forEach((entry, rank) -> assertThat(Collections.frequency(losers, PairingFixture.seed(entry)))
                            .isIn(rank == 1 ? Set.of(0, 1) : Set.of(2)));
        }
    }

    @Test
    void aKnockoutEndsWithOneWinnerWhateverTheAccidents() {
        Map<Format, Seating> setUps = Map.of(
                new Format.Knockout(true, 1, 1),
                TWOS,
                new Format.Knockout(true, 3, 1),
                TWOS,
                DOUBLE,
                TWOS,
                new Format.DoubleKnockout(3),
                TWOS,
                PLAIN,
                THREES,
                TWO_GO_ON,
                FOURS,
                new Format.Knockout(false, 1, 3),
                new Seating(4, 1, Set.of(2, 4)));
        for (int entries = 2; entries <= 64; entries++) {
            for (var setUp : setUps.entrySet()) {
                PairingFixture day = new PairingFixture(setUp.getKey(), setUp.getValue(), entries);
                day.play();
                for (int round = 0; round < 4; round++) {
                    Field before = day.field();
                    day.haveAnAccident();
                    day.withdrawn.remove(id(stillIn(before)));
                    assertThat(Bracket.firstRoundUpset(before, day.field())).isEmpty();
                    day.playIfAny(day::byChance);
                }
                day.withdrawn.clear();
                assertThat(Bracket.of(day.playOut().field()).standing().values())
                        .as("%d in %s", entries, setUp)
                        .containsOnlyOnce(1);
                assertThat(refusal(day::preview)).isEqualTo("no-round-left");
            }
        }
    }

    private static int stillIn(Field field) {
        Map<?, Integer> standing = Bracket.of(field).standing();
        return PairingFixture.seed(field.seeding().stream()
                .filter(entry -> standing.get(entry) == 1)
                .findFirst()
                .orElseThrow());
    }
}
