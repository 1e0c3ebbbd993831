package org.charkoni.games.api;

import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.charkoni.contracts.id.GameId;
import org.charkoni.games.commands.GameCommands;
import org.charkoni.games.eventstore.DiceSeeds;
import org.charkoni.http.access.Caller;
import org.charkoni.http.live.RenderedBody;
import org.charkoni.http.shortcut.Shortcuts;

/** {@link GameResource#act} for nearly every action that is ever sent, with no thread waiting for the log. */
@Singleton
class ActionShortcut {
    private final GameCommands commands;
    private final DiceSeeds serverThrows;

    ActionShortcut(GameCommands commands, DiceSeeds serverThrows) {
        this.commands = commands;
        this.serverThrows = serverThrows;
    }

    void install(@Observes Router router, Shortcuts shortcuts) {
        shortcuts.post(router, GameResource.PATH + "/:id/actions", ActionRequest.class, this::act);
    }

    private CompletionStage<RenderedBody> act(Caller caller, UUID game, ActionRequest request) {
        return commands.actAsync(caller, new GameId(game), request.expectedVersion(), request.action())
                .thenApply(after -> RenderedBody.json(GameJson.of(GameView.of(after, serverThrows.revealed(after)))));
    }
}
