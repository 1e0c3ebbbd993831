package org.charkoni.league.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.charkoni.contracts.game.Origin;
import org.charkoni.contracts.game.SeatResult;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.log.Head;

/**
 * The rows that hold {@link GameProgress}. Both topics write there, in either order, each to its own columns: the
 * club's stream to {@code noted_version}, and the game's to the rest. Both lock rows in order of id, so never deadlock.
 */
final class GameTable {
    private static final String SELECT = "select * from game_progress where ";
    static final String AMONG = SELECT + "id = any(?)";
    static final String TO_NOTE = SELECT + "outcome_version > noted_version order by recorded_at";
    static final String TO_NOTE_IN_TOURNAMENT =
            SELECT + "outcome_version > noted_version and tournament = ? order by recorded_at";

    private static final String SAVE = """
            insert into game_progress
                (id, version, hash, recorded_at, club, tournament, table_id, moved, outcome, outcome_version, totals, rulings)
            select id, version, hash, at, club, tournament, table_id, moved, outcome, outcome_version,
                totals::integer[], rulings::bigint[]
            from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                as game (id, version, hash, at, club, tournament, table_id, moved, outcome, outcome_version, totals, rulings)
            order by id
            on conflict (id) do update set
                version = excluded.version, hash = excluded.hash, recorded_at = excluded.recorded_at,
                club = excluded.club, tournament = excluded.tournament, table_id = excluded.table_id,
                moved = excluded.moved, outcome = excluded.outcome, outcome_version = excluded.outcome_version,
                totals = excluded.totals, rulings = excluded.rulings
            """;
    private static final String SAVE_STEPS = """
            insert into game_tally (game, version, steps)
            select * from unnest(?, ?, ?) as run (game, version, steps) where length(steps) > 0
            """;
    private static final String NOTE = """
            insert into game_progress (id, noted_version) select * from unnest(?, ?) order by 1
            on conflict (id) do update set noted_version = greatest(game_progress.noted_version, excluded.noted_version)
            """;

    private GameTable() {}

    static GameProgress read(ResultSet row) throws SQLException {
        GameProgress game = new GameProgress(row.getObject("id", UUID.class));
        game.head = new Head(
                row.getLong("version"),
                new Hash(row.getString("hash")),
                row.getObject("recorded_at", OffsetDateTime.class).toInstant());
        UUID table = row.getObject("table_id", UUID.class);
        if (table != null) {
            game.origin = new Origin(
                    new ClubId(row.getObject("club", UUID.class)),
                    new TournamentId(row.getObject("tournament", UUID.class)),
                    new TableId(table));
        }
        game.moved = row.getBoolean("moved");
        String outcome = row.getString("outcome");
        game.results = outcome == null ? null : results(outcome);
        game.outcomeVersion = row.getLong("outcome_version");
        game.notedVersion = row.getLong("noted_version");
        Integer[] totals = (Integer[]) row.getArray("totals").getArray();
        game.tally = new RunningTally(
                Arrays.stream(totals).mapToInt(Integer::intValue).toArray());
        game.rulings.addAll(List.of((Long[]) row.getArray("rulings").getArray()));
        return game;
    }

    static List<byte[]> steps(UUID game, Transaction transaction) {
        return transaction.read("select steps from game_tally where game = ?", row -> row.getBytes(1), game);
    }

    /** Each game must have moved on since it was read. */
    static void save(Collection<GameProgress> games, Transaction transaction) {
        Column ids = Column.of("uuid", games, game -> game.id);
        Column versions = Column.of("int8", games, game -> game.head.version());
        transaction.write(
                SAVE,
                ids,
                versions,
                Column.of("text", games, game -> game.head.hash()),
                Column.of("timestamptz", games, game -> game.head.at()),
                Column.of("uuid", games, game -> game.origin == null ? null : game.origin.club()),
                Column.of("uuid", games, game -> game.origin == null ? null : game.origin.tournament()),
                Column.of("uuid", games, game -> game.origin == null ? null : game.origin.table()),
                Column.of("bool", games, game -> game.moved),
                Column.of("text", games, game -> game.results == null ? null : json(game.results)),
                Column.of("int8", games, game -> game.outcomeVersion),
                Column.of("text", games, game -> braced(Arrays.toString(game.tally.totals()))),
                Column.of("text", games, game -> braced(game.rulings.toString())));
        transaction.write(SAVE_STEPS, ids, versions, Column.ofBytes(games, game -> game.tally.newSteps()));
    }

    /** @param versions by game */
    static void note(Map<UUID, Long> versions, Transaction transaction) {
        transaction.write(
                NOTE,
                Column.of("uuid", versions.entrySet(), Map.Entry::getKey),
                Column.of("int8", versions.entrySet(), Map.Entry::getValue));
    }

    /** An array in each row goes as text, since {@code unnest} would flatten an array of arrays. */
    private static String braced(String bracketed) {
        return bracketed.replace('[', '{').replace(']', '}');
    }

    private static String json(List<SeatResult> results) {
        try {
            return Json.MAPPER.writeValueAsString(results);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<SeatResult> results(String json) {
        try {
            return List.of(Json.MAPPER.readValue(json, SeatResult[].class));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
