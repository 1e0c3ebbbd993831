package org.charkoni.games.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.NewGame;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.games.rules.Move;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the look-ahead to its definition, by playing out every go in a game that lets the player choose freely. */
class MustUseAllTest {
    private static final int GOES_WITH_A_WASTEFUL_MOVE = 25;

    @ParameterizedTest
    @CsvSource({
        "chaupar, 3, false, false",
        "chaupar, 2, true, false",
        "chauka-bara, 10, true, false",
        "chauka-bara, 4, false, false",
        "chauka-bara, 2, false, true",
        "ashta-pada, 3, true, true"
    })
    void aMoveIsLegalIfAndOnlyIfItCanWasteTheLeast(String variant, int pieces, boolean stopovers, boolean partners) {
        RandomPlayer randomPlayer = new RandomPlayer(pieces);
        Map<String, Object> fixed =
                Map.of("pieces", pieces, "stopovers", stopovers, "partners", partners, "mustUseAll", true);
        int narrowed = 0;
        for (int games = 0; games < 100 && narrowed < GOES_WITH_A_WASTEFUL_MOVE; games++) {
            NewGame setUp = randomPlayer.setUp(Catalogue.standard().variant(variant), fixed);
            GameFixture strict = new GameFixture(setUp);
            GameFixture free = new GameFixture(withFreeChoice(setUp));
            for (int n = 0; n < 2000 && strict.game().status() == GameStatus.PLAYING; n++) {
                List<String> thrifty = thriftiest(free.game());
                assertThat(strict.game().moves())
                        .map(RandomPlayer::written)
                        .containsExactlyInAnyOrderElementsOf(thrifty);
                narrowed += thrifty.size() < free.game().moves().size() ? 1 : 0;
                Action action = randomPlayer.action(strict.game());
                strict.act(action);
                free.act(action);
            }
        }
        assertThat(narrowed).isGreaterThanOrEqualTo(GOES_WITH_A_WASTEFUL_MOVE);
    }

    private static NewGame withFreeChoice(NewGame game) {
        Map<String, JsonNode> options = new HashMap<>(game.options());
        options.put("mustUseAll", BooleanNode.FALSE);
        return new NewGame(game.variant(), options, game.seats(), game.dice(), null, null);
    }

    private static List<String> thriftiest(Game game) {
        return game.moves().stream()
                .collect(Collectors.groupingBy(
                        move -> fewestLapses(game, move),
                        Collectors.mapping(RandomPlayer::written, Collectors.toList())))
                .entrySet()
                .stream()
                .min(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .orElse(List.of());
    }

    private static int fewestLapses(Game game, Move move) {
        List<GameEvent> events = Referee.decide(game, new Action.Move(move.using(), move.parts()))
                .orRaise();
        for (GameEvent event : events) {
            if (event instanceof GameEvent.CameHome) {
                return 0;
            }
            if (event instanceof GameEvent.Lapsed lapsed) {
                return lapsed.values().size();
            }
        }
        Game next = game.evolve(events);
        return next.moves().stream()
                .mapToInt(onward -> fewestLapses(next, onward))
                .min()
                .orElse(0);
    }
}
