package org.charkoni.league.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.GameEvent.Closed;
import org.charkoni.contracts.game.GameEvent.Finished;
import org.charkoni.contracts.game.GameEvent.Moved;
import org.charkoni.contracts.game.GameEvent.Opened;
import org.charkoni.contracts.game.GameEvent.PositionSet;
import org.charkoni.contracts.game.GameEvent.Rewound;
import org.charkoni.contracts.game.GameEvent.Voided;
import org.charkoni.contracts.game.Origin;
import org.charkoni.contracts.game.Reasoned;
import org.charkoni.contracts.game.SeatResult;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.league.player.Tally;
import org.jspecify.annotations.Nullable;

/** What the league knows of a game: a row of {@link GameTable}, into which a batch of its records is folded. */
final class GameProgress {
    final UUID id;
    Head head = Head.EMPTY;

    /** The table whose game this is. Only such a game has an outcome to note, and players to credit. */
    @Nullable
    Origin origin;

    boolean moved;

    /** Null while the game has no result. */
    @Nullable
    List<SeatResult> results;

    /** The version at which the outcome last appeared or was withdrawn. */
    long outcomeVersion;

    /** Up to which version the club's stream has noted the outcome. */
    long notedVersion;

    RunningTally tally = new RunningTally();

    /** The versions at which somebody ruled, giving a reason. */
    final List<Long> rulings = new ArrayList<>();

    GameProgress(UUID id) {
        this.id = id;
    }

    /** @param storedSteps those of the tally, which only a rewind asks for */
    void apply(Accepted<GameEvent> record, Supplier<List<byte[]>> storedSteps) {
        head = record.head();
        for (GameEvent event : record.envelope().events()) {
            follow(event);
            if (origin != null) {
                score(event, storedSteps);
            }
        }
    }

    /** Empty if the club's stream is up to date with the game. */
    Optional<Outcome> toNote() {
        return origin == null || outcomeVersion <= notedVersion
                ? Optional.empty()
                : Optional.of(new Outcome(origin, outcomeVersion, results == null ? List.of() : results));
    }

    Tally tallyOf(List<Seat> seats) {
        return seats.stream().map(tally::of).reduce(Tally.NONE, Tally::plus);
    }

    private void follow(GameEvent event) {
        if (event instanceof Opened opened) {
            belongsTo(opened.origin());
        } else if (event instanceof Moved || event instanceof PositionSet) {
            moved = true;
        }
        if (event instanceof Reasoned ruling && ruling.reason() != null && !rulings.contains(head.version())) {
            rulings.add(head.version());
        }
    }

    private void score(GameEvent event, Supplier<List<byte[]>> storedSteps) {
        if (event instanceof Finished finished) {
            outcomeIs(finished.results());
        } else if (event instanceof Closed) {
            withdrawOutcome();
        } else if (event instanceof Rewound rewound) {
            withdrawOutcome();
            tally.rewind(rewound.toVersion(), storedSteps.get(), head.version());
        } else if (event instanceof Voided) {
            withdrawOutcome();
            tally.clear(head.version());
        } else {
            tally.count(event, head.version());
        }
    }

    /** A table has one game, so any other that claims the table is not listened to. */
    private void belongsTo(@Nullable Origin claimed) {
        if (claimed != null && GameId.of(claimed.table()).value().equals(id)) {
            origin = claimed;
        }
    }

    private void withdrawOutcome() {
        if (results != null) {
            outcomeIs(null);
        }
    }

    private void outcomeIs(@Nullable List<SeatResult> now) {
        results = now;
        outcomeVersion = head.version();
    }
}
