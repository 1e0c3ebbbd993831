package org.charkoni.games.pages;

import java.time.Instant;
import java.util.List;
import org.charkoni.games.audit.sheet.Line;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.ServerDice;
import org.charkoni.games.game.Status;
import org.charkoni.games.tables.TableCard;
import org.jspecify.annotations.Nullable;

/**
 * All that the play page shows to one viewer.
 *
 * @param recent the latest lines of the score sheet, newest first
 * @param endsAt the end of the round, while it matters
 * @param commitment with server dice, the hash of the seed that fixes them
 */
public record Table(
        Scene scene,
        Controls controls,
        List<Line> recent,
        boolean playing,
        boolean timeCalled,
        @Nullable Instant endsAt,
        @Nullable String commitment) {

    static Table of(Scene scene, @Nullable Game game, Controls controls, List<Line> recent) {
        if (game == null || game.status() != Status.PLAYING) {
            return new Table(scene, controls, recent, false, false, null, null);
        }
        TableCard card = scene.billing().card();
        ServerDice dice = game.irrevocable().dice();
        return new Table(
                scene,
                controls,
                recent,
                true,
                game.irrevocable().timeCalled(),
                card == null ? null : card.endsAt(),
                dice == null ? null : dice.committed().commitment().hex());
    }
}
