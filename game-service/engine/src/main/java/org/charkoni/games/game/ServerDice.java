package org.charkoni.games.game;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.charkoni.contracts.game.GameEvent.DiceCommitted;
import org.charkoni.contracts.variant.Seat;

/**
 * All that is public about the server's throws in one game.
 *
 * @param thrown how many throws have been made
 */
public record ServerDice(DiceCommitted committed, Map<Seat, String> seatSeeds, long thrown) {
    public boolean isOpenedBy(DiceSeed seed) {
        return seed.commitment().equals(committed.commitment());
    }

    ServerDice withSeed(Seat seat, String seed) {
        Map<Seat, String> all = new EnumMap<>(Seat.class);
        all.putAll(seatSeeds);
        all.put(seat, seed);
        return new ServerDice(committed, Collections.unmodifiableMap(all), thrown);
    }

    ServerDice afterThrow() {
        return new ServerDice(committed, seatSeeds, thrown + 1);
    }
}
