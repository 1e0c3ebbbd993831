package org.charkoni.games.audit.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.game.GameEvent.Threw;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.contracts.variant.Seat;
import org.junit.jupiter.api.Test;

class FairnessTest {

    private static final Kit SHELLS = Kit.of(
            Dice.TABLE, Catalogue.standard().houseRules("pachisi", Map.of()).throwTable());
    private static final GameId GAME = new GameId(new UUID(0, 1));

    private final Random random = new Random(7);

    @Test
    void lopsidedShellsAccuseNobodyWhenAllThrowThem() {
        List<PersonThrows> field = List.of(share(1, 400, 0.6), share(2, 400, 0.6), share(3, 400, 0.6));

        Sample player = Fairness.ofPlayer(player(1), field).kits().get(0).all();

        assertThat(player.againstFair().finding()).isEqualTo(ThrowFinding.VERY_UNUSUAL);
        assertThat(player.againstFair().meaning()).contains("Real shells are not fair coins");
        assertThat(player.againstField().finding()).isEqualTo(ThrowFinding.ORDINARY);
        assertThat(player.againstField().meaning()).contains("other 800 throws");
    }

    @Test
    void oneLoadedHandStandsOutFromTheField() {
        List<PersonThrows> field = new ArrayList<>(List.of(share(0, 150, 0.3)));
        IntStream.range(1, 16).forEach(honest -> field.add(share(honest, 150, 0.5)));

        List<Sample> players = Fairness.ofField(field).kits().get(0).throwers();

        assertThat(players)
                .filteredOn(player -> player.againstField().finding() != ThrowFinding.ORDINARY)
                .extracting(player -> player.thrower().player())
                .containsExactly(player(0));
    }

    @Test
    void aHandfulOfThrowsTellsNothing() {
        Sample all =
                Fairness.ofGame(GAME, List.of(share(1, 16, 0))).kits().get(0).all();

        assertThat(all.againstFair().finding()).isEqualTo(ThrowFinding.TOO_FEW_THROWS);
        assertThat(all.outcomes().get(0)).isEqualTo(new Sample.Outcome(0, "0 mouths up", 16, 0, 0.25, null));
        assertThat(all.againstField()).isNull();
    }

    @Test
    void rewoundThrowsAreCountedApartAndTestedToo() {
        PersonThrows share = share(1, 64, 0.5);
        IntStream.range(0, 12).forEach(i -> share.counts().add(threw(0), true));

        Sample all = Fairness.ofGame(GAME, List.of(share)).kits().get(0).all();

        assertThat(all.standing()).isEqualTo(64);
        assertThat(all.rewound()).isEqualTo(12);
        assertThat(all.outcomes().get(0).rewound()).isEqualTo(12);
        assertThat(all.againstFair().finding()).isEqualTo(ThrowFinding.ORDINARY);
        assertThat(all.againstFair().withRewound().value()).isLessThan(0.001);
    }

    private PersonThrows share(int player, int throwCount, double mouthUp) {
        ThrowCounts counts = new ThrowCounts(SHELLS);
        for (int i = 0; i < throwCount; i++) {
            counts.add(
                    threw((int)
                            random.doubles(6).filter(shell -> shell < mouthUp).count()),
                    false);
        }
        return new PersonThrows(GAME, Seat.SOUTH, player(player), counts);
    }

    private static Threw threw(int mouthsUp) {
        return new Threw(Seat.SOUTH, mouthsUp, List.of(), false);
    }

    private static PlayerId player(int number) {
        return new PlayerId(new UUID(1, number));
    }
}
