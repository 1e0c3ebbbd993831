package org.charkoni.contracts.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.charkoni.contracts.id.Hash;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordAcceptorTest {
    private static final UUID STREAM = UUID.fromString("7c9e6679-7425-40de-944b-e07fc1f90ae7");
    private static final Partition ONLY = new Partition(Topic.LEAGUE, "id", 0, 1);

    private final LogHealth health = new LogHealth();
    private final InMemoryStore store = new InMemoryStore().reportingTo(health);

    @Test
    void theFirstRecordToClaimAVersionWins() {
        byte[] winner = InMemoryStore.record(STREAM, Head.EMPTY, "won");
        byte[] loser = InMemoryStore.record(STREAM, Head.EMPTY, "lost");
        byte[] onTheLoser = InMemoryStore.record(STREAM, new Head(1, Hash.of(loser), Instant.EPOCH), "lost too");

        read(winner, loser, winner, onTheLoser);

        assertThat(store.words(STREAM)).containsExactly("won");
        assertThat(health.lostRaces()).isEqualTo(3);
        assertThat(health.latest(Alarm.Kind.GAP)).isEmpty();
    }

    @Test
    void theHashIsOverTheStoredBytes() {
        byte[] spaced = edited("{\"schema\"", "{ \"later\": true, \"schema\"");

        read(spaced);

        assertThat(store.head(STREAM).hash()).isEqualTo(Hash.of(spaced));
    }

    @Test
    void aMissingVersionRaisesTheAlarm() {
        read(InMemoryStore.record(STREAM, new Head(1, Hash.NONE, Instant.EPOCH), "second"));

        assertThat(store.words(STREAM)).isEmpty();
        assertThat(health.latest(Alarm.Kind.GAP)).hasValue("stream " + STREAM + " goes from version 0 to 2");
    }

    @Test
    void aRecordInAnotherStreamsPartitionRaisesTheAlarm() {
        Partition wrong = new Partition(Topic.LEAGUE, "id", 1 - Partition.numberFor(STREAM, 2), 2);

        store.apply(new Batch(
                wrong, List.of(new RawRecord(0, STREAM.toString(), InMemoryStore.record(STREAM, Head.EMPTY, "x")))));

        assertThat(store.words(STREAM)).isEmpty();
        assertThat(health.gaps()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "[]", "7", "{}", "{\"schema\": 1}", "{\"schema\": 1, \"stream\"", "\0\0\0"})
    void bytesThatAreNoEnvelopeAreSkipped(String junk) {
        read(junk.getBytes(UTF_8), InMemoryStore.record(STREAM, Head.EMPTY, "after"));

        assertThat(store.words(STREAM)).containsExactly("after");
        assertThat(health.junk()).isOne();
    }

    @Test
    void soAreTombstonesAndRecordsUnderAnotherKey() {
        byte[] record = InMemoryStore.record(STREAM, Head.EMPTY, "x");

        store.apply(
                new Batch(ONLY, List.of(new RawRecord(0, STREAM.toString(), null), new RawRecord(1, null, record))));

        assertThat(store.head(STREAM)).isEqualTo(Head.EMPTY);
        assertThat(health.junk()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "\"schema\":1, \"schema\":2",
        "club-founded, club-merged",
        "'\"schema\":1,\"stream\"', '\"schema\":2,\"river\"'"
    })
    void aLaterReleasesRecordIsNeitherAcceptedNorSkipped(String ours, String theirs) {
        assertThatExceptionOfType(RecordTooNew.class)
                .isThrownBy(() -> read(new byte[0], edited(ours, theirs)))
                .extracting(RecordTooNew::offset)
                .isEqualTo(1L);
    }

    @Test
    void acceptanceDoesNotDependOnTheEventsMakingSense() {
        byte[] illegible = edited("\"name\":\"x\"", "\"name\":7");

        read(illegible);

        assertThat(store.head(STREAM).version()).isOne();
        assertThat(InMemoryStore.CODEC.decodeAccepted(illegible).hasReadableEvents())
                .isFalse();
    }

    private static byte[] edited(String from, String to) {
        String record = new String(InMemoryStore.record(STREAM, Head.EMPTY, "x"), UTF_8);
        assertThat(record).contains(from);
        return record.replace(from, to).getBytes(UTF_8);
    }

    private void read(byte[]... values) {
        store.apply(new Batch(
                ONLY,
                IntStream.range(0, values.length)
                        .mapToObj(i -> new RawRecord(i, STREAM.toString(), values[i]))
                        .toList()));
    }
}
