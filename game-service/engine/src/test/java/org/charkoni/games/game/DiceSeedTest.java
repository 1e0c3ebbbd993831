package org.charkoni.games.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.LongStream;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.ThrowTable;
import org.junit.jupiter.api.Test;

/** The right values were worked out with Python's hmac module, from the layout in the class's Javadoc. */
class DiceSeedTest {
    private static final DiceSeed SEED = DiceSeed.fromHex("0123456789abcdef".repeat(4));

    @Test
    void cowriesFollowTheSeedsInTheOrderOfTheSeats() {
        Map<Seat, String> seeds = Map.of(Seat.NORTH, "42", Seat.SOUTH, "c0ffee");
        assertThat(LongStream.rangeClosed(1, 12)
                        .mapToObj(n -> SEED.thrown(n, seeds, of("pachisi")).mouthsUp()))
                .containsExactly(5, 2, 1, 4, 1, 4, 2, 1, 4, 3, 1, 5);
    }

    @Test
    void aByteThatWouldBiasADieIsSkipped() {
        assertThat(SEED.thrown(57, Map.of(), of("indian-ludo-die")).faces()).containsExactly(4);
    }

    private static ThrowTable of(String variant) {
        return Catalogue.standard().houseRules(variant, Map.of()).throwTable();
    }
}
