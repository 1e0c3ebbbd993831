package org.charkoni.league.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.LongStream;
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
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.league.player.Tally;
import org.jspecify.annotations.Nullable;

/**
 * What the league knows of a game. Both topics write here, in either order: the game's events give the outcome, and
 * the club's stream says up to which version it has been noted.
 */
@Entity
@Table(name = "game_progress")
class GameRow extends PanacheEntityBase {
    @Id
    UUID id;

    long version;
    String hash;
    Instant recordedAt;

    @Nullable
    UUID club;

    @Nullable
    UUID tournament;

    @Nullable
    UUID tableId;

    boolean moved;
    /** A JSON array of seat results, while the game has a result. */
    @Nullable
    String outcome;
    /** The version at which the outcome last appeared or was withdrawn. */
    long outcomeVersion;

    long notedVersion;

    /** The running totals, laid out as in {@link TallyRow}. */
    int[] totals;
    /** The versions at which somebody ruled, giving a reason. */
    long[] rulings;

    GameRow() {}

    private GameRow(UUID id) {
        this.id = id;
        hash = Head.EMPTY.hash().hex();
        recordedAt = Head.EMPTY.at();
        totals = TallyRow.zeros();
        rulings = new long[0];
    }

    /** If two instances create a row at once, one's batch fails and is applied again. */
    static GameRow lockOrCreate(UUID id) {
        GameRow row = findById(id, LockModeType.PESSIMISTIC_WRITE);
        if (row == null) {
            row = new GameRow(id);
            row.persist();
        }
        return row;
    }

    Head head() {
        return new Head(version, new Hash(hash), recordedAt);
    }

    void apply(Accepted<GameEvent> record) {
        version = record.envelope().version();
        hash = record.hash().hex();
        recordedAt = record.envelope().at();
        int[] standing = totals;
        for (GameEvent event : record.envelope().events()) {
            if (event instanceof Opened opened) {
                belongsTo(opened.origin());
            } else if (event instanceof Moved || event instanceof PositionSet) {
                moved = true;
            } else if (event instanceof Finished finished) {
                outcomeIs(Json.MAPPER.valueToTree(finished.results()).toString());
            } else if (event instanceof Closed) {
                withdrawOutcome();
            } else if (event instanceof Rewound rewound) {
                withdrawOutcome();
                standing = TallyRow.at(id, rewound.toVersion());
            } else if (event instanceof Voided) {
                withdrawOutcome();
                standing = TallyRow.zeros();
            }
        }
        totalsAre(TallyRow.after(standing, record.envelope().events()));
        if (record.envelope().events().stream()
                .anyMatch(event -> event instanceof Reasoned ruling && ruling.reason() != null)) {
            rulings = LongStream.concat(LongStream.of(rulings), LongStream.of(version))
                    .toArray();
        }
    }

    /** One array parameter, since a list of them is limited in length. */
    static List<GameRow> among(Collection<GameId> ids) {
        return getSession()
                .createNativeQuery("select * from game_progress where id = any(?1)", GameRow.class)
                .setParameter(1, ids.stream().map(GameId::value).toArray(UUID[]::new))
                .list();
    }

    Tally tallyOf(List<Seat> seats) {
        return seats.stream().map(seat -> TallyRow.of(totals, seat)).reduce(Tally.NONE, Tally::plus);
    }

    void noted(long gameVersion) {
        notedVersion = Math.max(notedVersion, gameVersion);
    }

    Outcome toNote() {
        Origin origin = new Origin(
                new ClubId(Objects.requireNonNull(club)),
                new TournamentId(Objects.requireNonNull(tournament)),
                new TableId(Objects.requireNonNull(tableId)));
        try {
            List<SeatResult> results =
                    outcome == null ? List.of() : List.of(Json.MAPPER.readValue(outcome, SeatResult[].class));
            return new Outcome(origin, outcomeVersion, results);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A table has one game, so any other that claims the table is not listened to. */
    private void belongsTo(@Nullable Origin origin) {
        if (origin != null && GameId.of(origin.table()).value().equals(id)) {
            club = origin.club().value();
            tournament = origin.tournament().value();
            tableId = origin.table().value();
        }
    }

    /** At most once for each version. Only a table's game has players to credit. */
    private void totalsAre(int[] now) {
        if (tableId != null && !Arrays.equals(totals, now)) {
            totals = now;
            new TallyRow(new TallyRow.Key(id, version), now).persist();
        }
    }

    private void withdrawOutcome() {
        if (outcome != null) {
            outcomeIs(null);
        }
    }

    private void outcomeIs(@Nullable String results) {
        if (tableId != null) {
            outcome = results;
            outcomeVersion = version;
        }
    }
}
