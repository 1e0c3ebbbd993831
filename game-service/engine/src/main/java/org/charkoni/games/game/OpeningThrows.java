package org.charkoni.games.game;

import java.util.ArrayList;
import java.util.List;
import org.charkoni.contracts.game.GameEvent.Threw;
import org.charkoni.contracts.variant.Seat;

/** One round of the throws for who begins. */
public record OpeningThrows(List<Seat> seats, List<Threw> thrown) {
    OpeningThrows with(Threw threw) {
        List<Threw> all = new ArrayList<>(thrown);
        all.add(threw);
        return new OpeningThrows(seats, List.copyOf(all));
    }

    int throwsBy(Seat seat) {
        int count = 0;
        for (Threw threw : thrown) {
            count += threw.seat() == seat ? 1 : 0;
        }
        return count;
    }

    int total(Seat seat) {
        int total = 0;
        for (Threw threw : thrown) {
            for (int value : threw.values()) {
                total += threw.seat() == seat ? value : 0;
            }
        }
        return total;
    }
}
