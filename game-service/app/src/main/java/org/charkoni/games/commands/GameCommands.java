package org.charkoni.games.commands;

import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.NewGame;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.log.Command;
import org.charkoni.contracts.log.CommandAttempt;
import org.charkoni.contracts.personal.TextChecks;
import org.charkoni.contracts.refusal.Decision;
import org.charkoni.games.eventstore.DiceSeeds;
import org.charkoni.games.eventstore.GameRepository;
import org.charkoni.games.eventstore.GameSnapshot;
import org.charkoni.games.game.Action;
import org.charkoni.games.game.Arbiter;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.Ruling;
import org.charkoni.games.tables.TableReconciler;
import org.charkoni.http.access.Caller;
import org.jspecify.annotations.Nullable;

/** Every command that a person gives. Each answers with the game as it left it, or raises its refusal. */
@Singleton
public class GameCommands {
    private final GameRepository games;
    private final DiceSeeds serverThrows;
    private final TableReconciler reconciler;
    private final GameLengthLimit length;

    GameCommands(GameRepository games, DiceSeeds serverThrows, TableReconciler reconciler, GameLengthLimit length) {
        this.games = games;
        this.serverThrows = serverThrows;
        this.reconciler = reconciler;
        this.length = length;
    }

    /** Opens a game outside any club. */
    public GameSnapshot create(Caller caller, NewGame game) {
        caller.requireAdmin();
        Command command = caller.command();
        return games.open(new GameId(command.id().creates("game")), command, game, null);
    }

    public GameSnapshot act(Caller caller, GameId id, long expectedVersion, Action action) {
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
    public CompletionStage<GameSnapshot> actAsync(Caller caller, GameId id, long expectedVersion, Action action) {
        return games.atHand(id)
                .map(game -> games.tryChange(
                        id,
                        caller.command(),
                        expectedVersion,
                        refereeing(new GamePermissions(caller, game), id, expectedVersion, action)))
                .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()))
                .thenCompose(done -> done.map(CompletableFuture::completedFuture)
                        .orElseGet(() -> CompletableFuture.supplyAsync(
                                () -> act(caller, id, expectedVersion, action),
                                Infrastructure.getDefaultWorkerPool())));
    }

    public GameSnapshot rule(Caller caller, GameId id, long expectedVersion, Ruling ruling, String reason) {
        GamePermissions standing = standing(caller, id);
        if (ruling instanceof Ruling.Rewind || ruling instanceof Ruling.SetPosition) {
            standing.requireKeepsScore();
        } else {
            standing.requireOfficial();
        }
        return games.changeInView(id, caller.command(), OptionalLong.of(expectedVersion), (past, attempt) -> {
            if (ruling instanceof Ruling.Rewind rewind && !standing.officiates()) {
                undoing(caller, id).requireOwn(past, rewind.toVersion());
            }
            length.requireRoom(expectedVersion, standing.officiates());
            return Arbiter.decide(past, ruling, cite(attempt, reason));
        });
    }

    /** Takes back the caller's latest entry that still stands, with all that followed from it. */
    public GameSnapshot undo(Caller caller, GameId id, long expectedVersion, @Nullable String reason) {
        standing(caller, id).requireKeepsScore();
        return games.changeInView(id, caller.command(), OptionalLong.of(expectedVersion), (past, attempt) -> {
            length.requireRoom(expectedVersion, false);
            Ruling rewind = new Ruling.Rewind(undoing(caller, id).oneEntry(past));
            return Arbiter.decide(past, rewind, reason == null ? null : cite(attempt, reason));
        });
    }

    /** What this caller may do in the game, for a page to offer no more than that. */
    public GamePermissions standing(Caller caller, GameId id) {
        reconciler.awaitOpening(id);
        return new GamePermissions(caller, games.latest(id));
    }

    private Function<Game, Decision<GameEvent>> refereeing(
            GamePermissions standing, GameId id, long expectedVersion, Action action) {
        standing.requireMayPlay();
        return game -> {
            standing.requireMayTake(action, game);
            length.requireRoom(expectedVersion, false);
            return serverThrows.decide(id, game, action);
        };
    }

    private UndoLimit undoing(Caller caller, GameId id) {
        return new UndoLimit(caller, version -> games.record(id, version));
    }

    private static TextId cite(CommandAttempt attempt, String reason) {
        return attempt.cite("reason", TextChecks.text("reason", reason));
    }
}
