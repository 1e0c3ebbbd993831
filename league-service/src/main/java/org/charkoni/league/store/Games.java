package org.charkoni.league.store;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.Sieve;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.league.player.Tally;
import org.charkoni.league.tournament.Disputing.GameSoFar;

/** The games topic in the database: how far each game has got, and the outcomes that wait to be noted. */
@Singleton
public class Games extends DatabaseProjection {
    private static final Codec<GameEvent> CODEC = new Codec<>(GameEvent.class);
    private static final String TO_NOTE = "outcomeVersion > notedVersion";

    private final Sieve sieve;
    private final Semaphore news = new Semaphore(0);
    private boolean outcomeInBatch;

    Games(Sieve sieve) {
        this.sieve = sieve;
    }

    @Override
    public Topic topic() {
        return Topic.GAMES;
    }

    @Override
    void write(Batch fresh) {
        Map<UUID, GameRow> rows = new HashMap<>();
        Function<UUID, GameRow> rowOf = game -> rows.computeIfAbsent(game, GameRow::lockOrCreate);
        sieve.accepted(fresh, CODEC, game -> rowOf.apply(game).head())
                .forEach(record -> rowOf.apply(record.envelope().stream()).apply(record));
        outcomeInBatch = rows.values().stream().anyMatch(row -> row.outcomeVersion > row.notedVersion);
    }

    @Override
    void committed(Batch batch) {
        if (outcomeInBatch) {
            outcomeInBatch = false;
            news.release();
        }
    }

    /** Returns as soon as this instance has stored a new outcome. Other instances' are found by asking again. */
    public void awaitOutcome(Duration atMost) throws InterruptedException {
        if (news.tryAcquire(atMost.toMillis(), TimeUnit.MILLISECONDS)) {
            news.drainPermits();
        }
    }

    @Transactional
    public List<Outcome> toNote() {
        return GameRow.<GameRow>list(TO_NOTE + " order by recordedAt").stream()
                .map(GameRow::toNote)
                .toList();
    }

    @Transactional
    public List<Outcome> toNote(TournamentId tournament) {
        return GameRow.<GameRow>list(TO_NOTE + " and tournament = ?1 order by recordedAt", tournament.value()).stream()
                .map(GameRow::toNote)
                .toList();
    }

    @Transactional
    public boolean somebodyMoved(GameId game) {
        return GameRow.count("id = ?1 and moved", game.value()) > 0;
    }

    /** The tally of these seats in each game, leaving out the games in which they have done nothing. */
    @Transactional
    public List<Tally> tallies(Map<GameId, List<Seat>> seats) {
        return GameRow.among(seats.keySet()).stream()
                .map(row -> row.tallyOf(seats.getOrDefault(new GameId(row.id), List.of())))
                .filter(tally -> !tally.equals(Tally.NONE))
                .toList();
    }

    @Transactional
    public GameSoFar soFar(GameId game) {
        return GameRow.<GameRow>findByIdOptional(game.value())
                .map(row -> new GameSoFar(
                        row.version, Arrays.stream(row.rulings).boxed().toList()))
                .orElse(GameSoFar.NONE);
    }
}
