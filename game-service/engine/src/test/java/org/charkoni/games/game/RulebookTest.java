package org.charkoni.games.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.contracts.variant.Catalogue;
import org.charkoni.games.Cases;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class RulebookTest {
    @TestFactory
    Stream<DynamicTest> examples() {
        return each(Cases.examples().stream(), RulebookTest::play);
    }

    @TestFactory
    Stream<DynamicTest> wholeGames() {
        return each(
                Catalogue.standard().variants().stream().flatMap(variant -> Cases.playthroughs(variant.id()).stream()),
                RulebookTest::play);
    }

    @TestFactory
    Stream<DynamicTest> refusedSetups() {
        return each(
                Cases.refusedSetups().stream(),
                example -> assertThatExceptionOfType(Refused.class)
                        .isThrownBy(() -> GameFixture.of(example.get("game")))
                        .withMessageMatching(".*\"[a-zA-Z]+\".*")
                        .satisfies(refused ->
                                assertThat(refused.refusal().kind()).isEqualTo(Refusal.Kind.AGAINST_THE_RULES)));
    }

    private static Stream<DynamicTest> each(Stream<JsonNode> cases, Consumer<JsonNode> check) {
        return cases.map(example -> dynamicTest(example.get("name").asText(), () -> check.accept(example)));
    }

    private static void play(JsonNode example) {
        GameFixture fixture = GameFixture.of(example.get("game"));
        int number = 0;
        for (JsonNode step : example.get("steps")) {
            if (step.has("refused")) {
                assertThat(fixture.refusalOf(GameFixture.action(step.get("action")))
                                .detail())
                        .isNotBlank();
            } else if (step.has("action")) {
                fixture.act(GameFixture.action(step.get("action")));
            }
            Cases.assertShows(fixture.view(), step.path("expect"), "step " + number++);
        }
    }
}
