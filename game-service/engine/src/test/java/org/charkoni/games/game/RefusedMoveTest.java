package org.charkoni.games.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.charkoni.contracts.refusal.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class RefusedMoveTest {
    @ParameterizedTest(name = "{5}")
    @CsvFileSource(resources = "/refused-moves.csv", delimiter = '|', quoteCharacter = '`')
    void aRefusedMoveNamesTheRuleThatItBreaks(
            String variant, String seats, String setUp, String thrown, String moves, String code, String detail) {
        GameFixture fixture = GameFixture.of(variant, seats, setUp)
                .throwing(
                        GameFixture.words(thrown).stream().map(Integer::valueOf).toArray(Integer[]::new));
        String[] played = moves.split(";");
        for (int i = 0; i < played.length - 1; i++) {
            fixture.moving(played[i]);
        }
        Refusal refusal = fixture.refusalOf(GameFixture.move(played[played.length - 1]));
        assertThat(refusal.detail()).isEqualTo(detail);
        assertThat(refusal.code()).isEqualTo(code);
    }
}
