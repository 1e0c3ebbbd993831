package org.charkoni.league.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.RecordAcceptor;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.league.player.Tally;
import org.charkoni.league.tournament.DisputeDecider.GameSoFar;

/** The games topic in the database: how far each game has got, and the outcomes that wait to be noted. */
@Singleton
public class GameProgressProjection extends DatabaseProjection {
    private static final List<String> CHANGES_OF_OUTCOME =
            List.of("\"finished\"", "\"closed\"", "\"rewound\"", "\"voided\"");
    private static final int MAX_NEWS = 1_000;

    private final RecordAcceptor acceptor;

    private final BlockingQueue<Outcome> news = new ArrayBlockingQueue<>(MAX_NEWS);

    GameProgressProjection(Database database, RecordAcceptor acceptor) {
        super(database);
        this.acceptor = acceptor;
    }

    @Override
    public Topic topic() {
        return Topic.GAMES;
    }

    /** A batch that changes an outcome commits at once. */
    @Override
    public boolean mayWait(RawRecord record) {
        return !mayChangeAnOutcome(record);
    }

    /** A glance at the bytes will do, since a wrong guess costs no more than a moment. */
    private static boolean mayChangeAnOutcome(RawRecord record) {
        byte[] bytes = record.value();
        return bytes != null && CHANGES_OF_OUTCOME.stream().anyMatch(new String(bytes, ISO_8859_1)::contains);
    }

    @Override
    Consumer<Batch> prepare(Batch batch, Transaction transaction) {
        Supplier<List<GameProgress>> known =
                transaction.ask(GameTable.AMONG, GameTable::read, Column.of("uuid", batch.streams(), id -> id));
        return fresh -> write(fresh, known.get(), transaction);
    }

    private void write(Batch fresh, List<GameProgress> known, Transaction transaction) {
        Map<UUID, GameProgress> stored = new HashMap<>();
        known.forEach(game -> stored.put(game.id, game));
        Function<UUID, GameProgress> before = id -> stored.computeIfAbsent(id, GameProgress::new);

        Map<UUID, GameProgress> changed = new LinkedHashMap<>();
        for (Accepted<GameEvent> record : acceptor.accepted(fresh, Codec.GAMES, id -> before.apply(id).head)) {
            GameProgress game = changed.computeIfAbsent(record.envelope().stream(), before);
            game.apply(record, () -> GameTable.steps(game.id, transaction));
        }
        // An outcome is a fact of the log whether or not this commits, so it can be noted meanwhile.
        changed.values().forEach(game -> game.toNote().ifPresent(news::offer));

        GameTable.save(changed.values(), transaction);
    }

    /** Returns as soon as this instance meets an outcome. Any that this leaves out, {@link #toNote()} has. */
    public Optional<Outcome> awaitOutcome(Duration atMost) throws InterruptedException {
        return Optional.ofNullable(news.poll(atMost.toNanos(), TimeUnit.NANOSECONDS));
    }

    public List<Outcome> toNote() {
        return outcomes(GameTable.TO_NOTE);
    }

    public List<Outcome> toNote(TournamentId tournament) {
        return outcomes(GameTable.TO_NOTE_IN_TOURNAMENT, tournament.value());
    }

    public boolean somebodyMoved(GameId id) {
        return among(List.of(id)).stream().anyMatch(game -> game.moved);
    }

    /** The tally of these seats in each game, leaving out the games in which they have done nothing. */
    public List<Tally> tallies(Map<GameId, List<Seat>> seats) {
        return among(seats.keySet()).stream()
                .map(game -> game.tallyOf(seats.getOrDefault(new GameId(game.id), List.of())))
                .filter(tally -> !tally.equals(Tally.NONE))
                .toList();
    }

    public GameSoFar soFar(GameId id) {
        return among(List.of(id)).stream()
                .findFirst()
                .map(game -> new GameSoFar(game.head.version(), List.copyOf(game.rulings)))
                .orElse(GameSoFar.NONE);
    }

    private List<GameProgress> among(Collection<GameId> ids) {
        return database.read(GameTable.AMONG, GameTable::read, Column.of("uuid", ids, GameId::value));
    }

    private List<Outcome> outcomes(String query, Object... parameters) {
        return database.read(query, GameTable::read, parameters).stream()
                .flatMap(game -> game.toNote().stream())
                .toList();
    }
}
