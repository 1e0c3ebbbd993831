package org.charkoni.games.web;

import java.time.Instant;
import java.util.List;
import org.charkoni.games.audit.sheet.ScoreSheetLine;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.GameStatus;
import org.charkoni.games.game.ServerDice;
import org.charkoni.games.tables.TableCard;
import org.jspecify.annotations.Nullable;

/**
 * All that the play page shows to one viewer.
 *
 * @param recent the latest lines of the score sheet, newest first
 * @param endsAt the end of the round, while it matters
 * @param commitment with server dice, the hash of the seed that fixes them
 */
public record TablePageModel(
        GameDisplay display,
        Controls controls,
        List<ScoreSheetLine> recent,
        boolean playing,
        boolean timeCalled,
        @Nullable Instant endsAt,
        @Nullable String commitment) {

    static TablePageModel of(GameDisplay display, @Nullable Game game, Controls controls, List<ScoreSheetLine> recent) {
        if (game == null || game.status() != GameStatus.PLAYING) {
            return new TablePageModel(display, controls, recent, false, false, null, null);
        }
        TableCard card = display.title().card();
        ServerDice dice = game.irrevocable().dice();
        return new TablePageModel(
                display,
                controls,
                recent,
                true,
                game.irrevocable().timeCalled(),
                card == null ? null : card.endsAt(),
                dice == null ? null : dice.committed().commitment().hex());
    }
}
