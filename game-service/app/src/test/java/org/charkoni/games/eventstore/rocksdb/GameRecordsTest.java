package org.charkoni.games.eventstore.rocksdb;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.RecordAcceptor;
import org.charkoni.contracts.log.Topic;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameRecordsTest {
    private static final int LENGTH = 300;

    private final GameId game = new GameId(UUID.randomUUID());
    private final List<RawRecord> log = new ArrayList<>();
    private RocksStore store;
    private GameRecords records;

    @BeforeEach
    void open(@TempDir Path directory) {
        store = new RocksStore(directory);
        records = new GameRecords(store, new RecordAcceptor(new LogHealth()));
    }

    @AfterEach
    void close() {
        store.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 64, 128, 129, LENGTH})
    void everyRecordAndCommandIsFoundHoweverTheBatchesFell(int batchSize) {
        IntStream.rangeClosed(1, LENGTH).forEach(version -> append("command " + version));

        for (int from = 0; from < LENGTH; from += batchSize) {
            save(log.subList(from, Math.min(from + batchSize, LENGTH)));
        }

        for (int version = 1; version <= LENGTH; version++) {
            assertThat(records.versionOf(game.value(), new CommandId("command " + version)))
                    .hasValue(version);
            List<StoredRecord> read = new ArrayList<>();
            records.read(game, version, version + 69, read::add);
            assertThat(read)
                    .map(record -> List.of(record.offset(), record.version(), record.hash()))
                    .isEqualTo(log.stream()
                            .skip(version - 1)
                            .limit(70)
                            .map(raw -> List.of(raw.offset(), raw.offset() + 1, raw.hash()))
                            .toList());
        }
        assertThat(records.versionOf(game.value(), new CommandId("another"))).isEmpty();
        assertThat(records.versionOf(UUID.randomUUID(), new CommandId("command 1")))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 128, LENGTH - 1})
    void aGameGoesOnAfterARestartAtAnyVersion(int stored) {
        IntStream.rangeClosed(1, LENGTH).forEach(version -> append("command " + version));
        save(log.subList(0, stored));

        records = new GameRecords(store, new RecordAcceptor(new LogHealth()));
        assertThat(records.head(game.value()))
                .isEqualTo(new Head(stored, log.get(stored - 1).hash(), Instant.EPOCH));
        assertThat(records.head(new UUID(-1, -1))).isEqualTo(Head.EMPTY);
        save(log.subList(stored, LENGTH));

        records = new GameRecords(store, new RecordAcceptor(new LogHealth()));
        for (int version = 1; version <= LENGTH; version++) {
            assertThat(records.versionOf(game.value(), new CommandId("command " + version)))
                    .hasValue(version);
        }
    }

    @Test
    void commandsWithOneFingerprintAreToldApart() {
        assertThat("AaAa").hasSameHashCodeAs("BBBB").hasSameHashCodeAs("AaBB");
        append("AaAa");
        append("BBBB");
        save(log);

        assertThat(records.versionOf(game.value(), new CommandId("AaAa"))).hasValue(1);
        assertThat(records.versionOf(game.value(), new CommandId("BBBB"))).hasValue(2);
        assertThat(records.versionOf(game.value(), new CommandId("AaBB"))).isEmpty();
    }

    private void append(String command) {
        Hash prev = log.isEmpty() ? Hash.NONE : log.get(log.size() - 1).hash();
        byte[] bytes = Codec.GAMES.encode(new Envelope<>(
                Envelope.SCHEMA,
                game.value(),
                log.size() + 1,
                prev,
                new CommandId(command),
                Instant.EPOCH,
                Actor.SERVICE,
                List.of(new GameEvent.TimeCalled())));
        log.add(new RawRecord(log.size(), game.toString(), bytes));
    }

    private void save(List<RawRecord> batch) {
        records.save(batchOf(batch), records.accepted(batchOf(batch)));
    }

    private static Batch batchOf(List<RawRecord> records) {
        return new Batch(new Partition(Topic.GAMES, "id", 0, 1), records);
    }
}
