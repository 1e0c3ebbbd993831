package org.charkoni.games.desk;

import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.log.Command;
import org.charkoni.contracts.log.Draft;
import org.charkoni.contracts.personal.Words;
import org.charkoni.contracts.refusal.Decision;
import org.charkoni.games.game.Action;
import org.charkoni.games.game.Arbiter;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.NewGame;
import org.charkoni.games.game.Ruling;
import org.charkoni.games.history.Games;
import org.charkoni.games.history.ServerThrows;
import org.charkoni.games.history.Snapshot;
import org.charkoni.games.tables.Reconciler;
import org.charkoni.http.access.Caller;
import org.jspecify.annotations.Nullable;

/** Every command that a person gives. Each answers with the game as it left it, or raises its refusal. */
@Singleton
public class GameDesk {
    private final Games games;
    private final ServerThrows serverThrows;
    private final Reconciler reconciler;
    private final GameLength length;

    GameDesk(Games games, ServerThrows serverThrows, Reconciler reconciler, GameLength length) {
        this.games = games;
        this.serverThrows = serverThrows;
        this.reconciler = reconciler;
        this.length = length;
    }

    /** Opens a game outside any club. */
    public Snapshot create(Caller caller, NewGame game) {
        caller.requireAdmin();
        Command command = caller.command();
        return games.open(new GameId(command.id().creates("game")), command, game, null);
    }

    public Snapshot act(Caller caller, GameId id, long expectedVersion, Action action) {
        return games.change(
                id,
                caller.command(),
                OptionalLong.of(expectedVersion),
                refereeing(standing(caller, id), id, expectedVersion, action));
    }

    /**
     * {@link #act} for an event loop. Nearly every action is a legal one in a game that is in memory, and that needs no
     * thread to wait for the log. The rest go to a worker.
     */
    public CompletionStage<Snapshot> actAsync(Caller caller, GameId id, long expectedVersion, Action action) {
        return games.atHand(id)
                .map(game -> games.tryChange(
                        id,
                        caller.command(),
                        expectedVersion,
                        refereeing(new Standing(caller, game), id, expectedVersion, action)))
                .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()))
                .thenCompose(done -> done.map(CompletableFuture::completedFuture)
                        .orElseGet(() -> CompletableFuture.supplyAsync(
                                () -> act(caller, id, expectedVersion, action),
                                Infrastructure.getDefaultWorkerPool())));
    }

    public Snapshot rule(Caller caller, GameId id, long expectedVersion, Ruling ruling, String reason) {
        Standing standing = standing(caller, id);
        if (ruling instanceof Ruling.Rewind || ruling instanceof Ruling.SetPosition) {
            standing.requireKeepsScore();
        } else {
            standing.requireOfficial();
        }
        return games.changeInView(id, caller.command(), OptionalLong.of(expectedVersion), (past, draft) -> {
            if (ruling instanceof Ruling.Rewind rewind && !standing.officiates()) {
                undoing(caller, id).requireOwn(past, rewind.toVersion());
            }
            length.requireRoom(expectedVersion, standing.officiates());
            return Arbiter.decide(past, ruling, cite(draft, reason));
        });
    }

    /** Takes back the caller's latest entry that still stands, with all that followed from it. */
    public Snapshot undo(Caller caller, GameId id, long expectedVersion, @Nullable String reason) {
        standing(caller, id).requireKeepsScore();
        return games.changeInView(id, caller.command(), OptionalLong.of(expectedVersion), (past, draft) -> {
            length.requireRoom(expectedVersion, false);
            Ruling rewind = new Ruling.Rewind(undoing(caller, id).oneEntry(past));
            return Arbiter.decide(past, rewind, reason == null ? null : cite(draft, reason));
        });
    }

    /** What this caller may do in the game, for a page to offer no more than that. */
    public Standing standing(Caller caller, GameId id) {
        reconciler.awaitOpening(id);
        return new Standing(caller, games.latest(id));
    }

    private Function<Game, Decision<GameEvent>> refereeing(
            Standing standing, GameId id, long expectedVersion, Action action) {
        standing.requireMayPlay();
        return game -> {
            standing.requireMayTake(action, game);
            length.requireRoom(expectedVersion, false);
            return serverThrows.decide(id, game, action);
        };
    }

    private Undo undoing(Caller caller, GameId id) {
        return new Undo(caller, version -> games.record(id, version));
    }

    private static TextId cite(Draft draft, String reason) {
        return draft.cite("reason", Words.text("reason", reason));
    }
}
