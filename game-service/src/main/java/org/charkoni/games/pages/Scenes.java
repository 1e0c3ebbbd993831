package org.charkoni.games.pages;

import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.charkoni.contracts.game.GameEvent.Moved;
import org.charkoni.contracts.game.Origin;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.games.audit.sheet.Line;
import org.charkoni.games.audit.sheet.ScoreSheet;
import org.charkoni.games.desk.Standing;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.Status;
import org.charkoni.games.history.Games;
import org.charkoni.games.history.Snapshot;
import org.charkoni.games.store.Texts;
import org.charkoni.games.tables.Reconciler;
import org.charkoni.games.tables.TableCard;
import org.charkoni.games.tables.TableCards;
import org.jspecify.annotations.Nullable;

/** Reads what the pages show. It needs no request, so a live stream can use it. */
@Singleton
class Scenes {
    private static final int RECENT_LINES = 3;

    private final Games games;
    private final Reconciler reconciler;
    private final TableCards cards;
    private final Texts texts;
    private final Log log;

    Scenes(Games games, Reconciler reconciler, TableCards cards, Texts texts, Log log) {
        this.games = games;
        this.reconciler = reconciler;
        this.cards = cards;
        this.texts = texts;
        this.log = log;
    }

    /** The game as it is now. Its players' names come by other topics, which are caught up with if one is missing. */
    Snapshot arriveAt(GameId id) {
        reconciler.awaitOpening(id);
        Snapshot snapshot = games.latest(id);
        Billing billing = billing(snapshot);
        Game game = snapshot.game();
        Origin origin = billing.origin();
        TableCard card = billing.card();
        if (game != null
                && origin != null
                && (card == null
                        || !card.players().keySet().containsAll(game.ruleset().seats()))) {
            try {
                log.catchUp(Topic.LEAGUE, origin.club().value(), Deadline.forRequest());
                log.catchUp(Topic.PERSONAL, Deadline.forRequest());
            } catch (Refused kafkaIsDown) {
                // The board is worth showing with seats for names.
            }
        }
        return snapshot;
    }

    Billing billing(Snapshot snapshot) {
        Game game = snapshot.game();
        Origin origin = game == null ? null : game.opened().origin();
        return new Billing(
                snapshot.id(),
                game == null ? "game" : game.ruleset().variant(),
                origin,
                origin == null ? null : cards.of(origin).orElse(null));
    }

    /** A frame of the replay. */
    Scene at(GameId id, long version) {
        Snapshot snapshot = games.at(id, version);
        return Scene.of(billing(snapshot), snapshot, moveIn(snapshot), null);
    }

    /** The table now, for somebody of this standing or for a spectator. */
    Table table(GameId id, @Nullable Standing viewer) {
        Snapshot snapshot = games.latest(id);
        Game game = snapshot.game();
        Controls controls =
                game == null || viewer == null ? Controls.NONE : Controls.of(game, snapshot.version(), viewer);
        Scene scene = Scene.of(billing(snapshot), snapshot, moveIn(snapshot), controls.offers());
        return Table.of(scene, game, controls, recent(snapshot));
    }

    private @Nullable Moved moveIn(Snapshot snapshot) {
        return snapshot.status() != Status.SET_ASIDE
                        && games.record(snapshot.id(), snapshot.version())
                                        .events()
                                        .get(0)
                                instanceof Moved moved
                ? moved
                : null;
    }

    /** Newest first. The sheet is given the first record too, from which it learns the board. */
    private List<Line> recent(Snapshot snapshot) {
        long before = Math.max(1, snapshot.version() - RECENT_LINES);
        ScoreSheet sheet = new ScoreSheet();
        LongStream.concat(LongStream.of(1), LongStream.rangeClosed(before + 1, snapshot.version()))
                .forEach(version -> sheet.add(games.record(snapshot.id(), version)));
        return sheet.lines(reason -> Optional.ofNullable(texts.words(reason))).stream()
                .sorted(Comparator.comparingLong(Line::version).reversed())
                .limit(RECENT_LINES)
                .toList();
    }
}
