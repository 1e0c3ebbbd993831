package org.charkoni.games.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.NewGame;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.Variant;
import org.charkoni.games.GoldenFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One seeded game of each variant, an action to a line, so that a change of rules shows as a diff. The middle of a
 * long game is kept as its hash.
 */
class PlaythroughTest {
    private static final int LINES_AT_EACH_END = 50;

    static Stream<String> variants() {
        return Catalogue.standard().variants().stream().map(Variant::id);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void theStoredGameIsPlayedAsBefore(String variant) throws IOException {
        int count = Catalogue.standard().variant(variant).seats().get(0);
        List<Seat> seats = Catalogue.standard().houseRules(variant, Map.of()).seatsFor(count);
        GameFixture fixture = new GameFixture(new NewGame(variant, null, seats, Dice.TABLE, null, null));
        RandomPlayer randomPlayer = new RandomPlayer(variant.hashCode());
        List<String> lines = new ArrayList<>();
        while (fixture.game().status() == GameStatus.PLAYING) {
            fixture.act(randomPlayer.action(fixture.game()));
            lines.add(line(fixture));
        }
        GoldenFile.assertHolds(Path.of("src/test/resources/playthroughs", variant + ".txt"), abridged(lines));
    }

    private static String line(GameFixture fixture) {
        String events = fixture.latest().stream().map(PlaythroughTest::inBrief).collect(Collectors.joining("; "));
        List<String> moves = fixture.game().moves().stream()
                .map(RandomPlayer::written)
                .sorted()
                .toList();
        return moves.isEmpty() ? events : events + " | " + String.join(", ", moves);
    }

    private static String inBrief(GameEvent event) {
        JsonNode fields = Json.MAPPER.valueToTree(event);
        return fields.valueStream()
                .map(value -> value.toString().replace("\"", ""))
                .collect(Collectors.joining(" "));
    }

    private static String abridged(List<String> lines) {
        if (lines.size() > 2 * LINES_AT_EACH_END) {
            List<String> middle = lines.subList(LINES_AT_EACH_END, lines.size() - LINES_AT_EACH_END);
            String summary = "... " + middle.size() + " actions, "
                    + Hash.of(String.join("\n", middle).getBytes(UTF_8));
            middle.clear();
            middle.add(summary);
        }
        return String.join("\n", lines) + "\n";
    }
}
