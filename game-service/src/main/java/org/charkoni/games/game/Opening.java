package org.charkoni.games.game;

import java.util.ArrayList;
import java.util.List;
import org.charkoni.contracts.game.GameEvent.Threw;
import org.charkoni.contracts.variant.Seat;

/** One round of the throws for who begins. */
public record Opening(List<Seat> seats, List<Threw> thrown) {
    Opening with(Threw threw) {
        List<Threw> all = new ArrayList<>(thrown);
        all.add(threw);
        return new Opening(seats, List.copyOf(all));
    }

    long throwsBy(Seat seat) {
        return thrown.stream().filter(threw -> threw.seat() == seat).count();
    }

    int total(Seat seat) {
        return thrown.stream()
                .filter(threw -> threw.seat() == seat)
                .flatMap(threw -> threw.values().stream())
                .mapToInt(Integer::intValue)
                .sum();
    }
}
