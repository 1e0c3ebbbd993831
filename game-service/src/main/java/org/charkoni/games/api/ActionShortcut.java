package org.charkoni.games.api;

import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.charkoni.contracts.id.GameId;
import org.charkoni.games.desk.GameDesk;
import org.charkoni.games.history.ServerThrows;
import org.charkoni.http.access.Caller;
import org.charkoni.http.live.Content;
import org.charkoni.http.shortcut.Shortcuts;

/** {@link GameResource#act} for nearly every action that is ever sent, with no thread waiting for the log. */
@Singleton
class ActionShortcut {
    private final GameDesk desk;
    private final ServerThrows serverThrows;

    ActionShortcut(GameDesk desk, ServerThrows serverThrows) {
        this.desk = desk;
        this.serverThrows = serverThrows;
    }

    void install(@Observes Router router, Shortcuts shortcuts) {
        shortcuts.post(router, GameResource.PATH + "/:id/actions", ActionRequest.class, this::act);
    }

    private CompletionStage<Content> act(Caller caller, UUID game, ActionRequest request) {
        return desk.actAsync(caller, new GameId(game), request.expectedVersion(), request.action())
                .thenApply(after -> Content.json(GameJson.of(GameView.of(after, serverThrows.revealed(after)))));
    }
}
