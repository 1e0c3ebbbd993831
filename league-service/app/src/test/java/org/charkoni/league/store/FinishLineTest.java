package org.charkoni.league.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.Origin;
import org.charkoni.contracts.game.SeatResult;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.variant.Seat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FinishLineTest {
    private static final List<SeatResult> RESULTS =
            List.of(new SeatResult(Seat.SOUTH, 1, 4, false), new SeatResult(Seat.NORTH, 2, 1, false));
    private static final GameEvent THREW = new GameEvent.Threw(Seat.SOUTH, 2, List.of(2), false);
    private static final GameEvent FINISHED = new GameEvent.Finished(RESULTS);

    private final Origin origin =
            new Origin(new ClubId(new UUID(1, 1)), new TournamentId(new UUID(2, 2)), new TableId(new UUID(3, 3)));
    private final UUID game = GameId.of(origin.table()).value();
    private final Head stored = new Head(7, Hash.of(new byte[] {7}), Instant.EPOCH);
    private final FinishLine line = new FinishLine();

    @BeforeEach
    void rememberTheGame() {
        GameProgress progress = new GameProgress(game);
        progress.head = stored;
        progress.origin = origin;
        line.remember(List.of(progress));
    }

    @Test
    void seesTheEndOfAGameThatItKnows() {
        RawRecord threw = record(8, stored.hash(), THREW);

        assertThat(crossed(threw, record(9, threw.hash(), FINISHED))).contains(new Outcome(origin, 9, RESULTS));
    }

    @Test
    void anEndThatLostARaceIsNoEnd() {
        assertThat(crossed(record(8, stored.hash(), THREW), record(8, stored.hash(), FINISHED)))
                .isEmpty();
    }

    @Test
    void norIsItWhenAnotherInstanceWroteTheWinner() {
        line.forget(batchOf(record(8, stored.hash(), THREW)));

        assertThat(crossed(record(8, stored.hash(), FINISHED))).isEmpty();
    }

    @Test
    void junkAndRecordsOfALaterReleaseAreLeftToTheSieve() {
        for (String text : List.of("finished", "{\"schema\": 99}")) {
            assertThat(crossed(
                            new RawRecord(0, game.toString(), text.getBytes(StandardCharsets.UTF_8)),
                            record(8, stored.hash(), FINISHED)))
                    .isEmpty();
        }
    }

    private Optional<Outcome> crossed(RawRecord... records) {
        return line.outcomeOf(game, batchOf(records));
    }

    private static Batch batchOf(RawRecord... records) {
        return new Batch(new Partition(Topic.GAMES, "id", 0, 1), List.of(records));
    }

    private RawRecord record(long version, Hash prev, GameEvent event) {
        return new RawRecord(
                version,
                game.toString(),
                Codec.GAMES.encode(new Envelope<>(
                        Envelope.SCHEMA,
                        game,
                        version,
                        prev,
                        new CommandId("command"),
                        Instant.EPOCH,
                        Actor.SERVICE,
                        List.of(event))));
    }
}
