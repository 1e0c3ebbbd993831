package org.charkoni.games.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.game.NewGame;
import org.charkoni.contracts.game.Origin;
import org.charkoni.contracts.game.Part;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.games.eventstore.GameSnapshot;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.GameStatus;
import org.charkoni.games.game.Playout;
import org.charkoni.games.game.Referee;
import org.charkoni.games.rules.Revision;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameJsonTest {
    private static final GameId ID = new GameId(new UUID(1, 2));

    @ParameterizedTest
    @ValueSource(strings = {"pachisi", "chaupar", "chauka-bara", "pancha-keliya", "indian-ludo"})
    void everyVersionOfAGameIsWrittenAsJacksonWritesIt(String variant) throws Exception {
        Game game = opened(variant);
        Playout play = new Playout(game, new Random(1)::nextInt);
        for (int version = 1; !play.isOver(); version++) {
            game = game.evolve(play.next());
            assertAsJackson(GameView.of(new GameSnapshot(ID, version, Hash.NONE, game), null));
        }
    }

    @Test
    void soIsAGameThatNeverOpened() throws Exception {
        assertAsJackson(GameView.of(new GameSnapshot(ID, 1, Hash.NONE, null), null));
    }

    /** A new field does not compile here until it has a value. */
    @Test
    void soIsAGameWithEveryField() throws Exception {
        Map<Seat, List<Integer>> steps = Map.of(Seat.WEST, List.of(0, 10), Seat.EAST, List.of());
        List<Seat> seats = List.of(Seat.values());
        GameView.MoveView move = new GameView.MoveView(List.of(2, 25), List.of(new Part(0, 2), new Part(9, 34)));
        assertAsJackson(new GameView(
                ID,
                Long.MAX_VALUE,
                Hash.NONE,
                GameStatus.SET_ASIDE,
                "\"घर\"",
                opened("pachisi").ruleset().options(),
                seats,
                Dice.SERVER,
                new Origin(new ClubId(ID.value()), new TournamentId(ID.value()), new TableId(ID.value())),
                steps,
                Map.of(),
                seats.subList(0, 1),
                seats.subList(1, 2),
                seats.subList(2, 4),
                new GameView.TurnView(Seat.EAST, true, List.of(-1, 3), false, true, false, List.of(move, move)),
                Map.of(Seat.NORTH, 1),
                true,
                Hash.of(new byte[0]),
                Map.of(Seat.SOUTH, "c0ffee"),
                "42"));
    }

    private static Game opened(String variant) {
        List<Seat> seats = variant.equals("pancha-keliya")
                ? List.of(Seat.SOUTH, Seat.NORTH)
                : Catalogue.standard().variant(variant).family().orderOfPlay();
        return Game.of(Referee.open(
                        new NewGame(variant, null, seats, Dice.TABLE, null, null).proposal(Revision.LATEST, null), null)
                .orRaise());
    }

    private static void assertAsJackson(GameView view) throws Exception {
        assertThat(new String(GameJson.of(view), UTF_8)).isEqualTo(Json.MAPPER.writeValueAsString(view));
    }
}
