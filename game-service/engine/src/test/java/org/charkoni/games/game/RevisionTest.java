package org.charkoni.games.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.List;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.GameEvent.Opened;
import org.charkoni.contracts.game.Part;
import org.charkoni.contracts.refusal.Refused;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RevisionTest {
    private static final Action ENTRY = new Action.Move(List.of(3), List.of(new Part(0, 3)));

    @ParameterizedTest
    @ValueSource(ints = {0, 999})
    void aGameOfAnUnknownRevisionIsShownButNotPlayedByOtherRules(int revision) {
        GameFixture known =
                GameFixture.of("pachisi", "south east north west", "").throwing(3);

        Game unknown = Game.of(pinnedTo(revision, known.history()));

        assertThat(unknown.status()).isEqualTo(GameStatus.PLAYING);
        assertThat(unknown.position()).isEqualTo(known.game().position());
        assertThat(unknown.turn()).isEqualTo(known.game().turn());
        assertThat(known.game().moves()).hasSize(1);
        assertThat(unknown.moves()).isEmpty();
        assertThatExceptionOfType(Refused.class)
                .isThrownBy(() -> Referee.decide(unknown, ENTRY).orRaise())
                .withMessageContaining("Upgrade")
                .satisfies(refused -> assertThat(refused.refusal().code()).isEqualTo("newer-rules"));
    }

    private static List<GameEvent> pinnedTo(int revision, List<GameEvent> history) {
        List<GameEvent> events = new ArrayList<>(history);
        Opened opened = (Opened) events.get(0);
        events.set(0, new Opened(opened.ruleset(), revision, opened.dice(), opened.position(), opened.first(), null));
        return events;
    }
}
