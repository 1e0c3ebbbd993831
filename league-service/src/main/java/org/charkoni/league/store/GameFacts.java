package org.charkoni.league.store;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import org.charkoni.contracts.id.GameId;
import org.charkoni.league.tournament.Disputing.GameSoFar;

/** What a dispute needs to know of its table's game. */
@Singleton
public class GameFacts {
    @Transactional
    public GameSoFar soFar(GameId game) {
        return GameRow.<GameRow>findByIdOptional(game.value())
                .map(row -> new GameSoFar(
                        row.version,
                        java.util.stream.LongStream.rangeClosed(2, row.version)
                                .boxed()
                                .toList()))
                .orElse(GameSoFar.NONE);
    }
}
