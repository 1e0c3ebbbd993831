package org.charkoni.contracts.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.GameEvent.Awaited;
import org.charkoni.contracts.game.GameEvent.Threw;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.id.Id;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.variant.Seat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The short cut for familiar records must give just what Jackson gives, or readers would part ways. */
class CodecTest {
    private static final byte[] TRICKY = "019afFgTZ-+.:,{}[]\"\\ \t\0\177é".getBytes(UTF_8);

    private final Codec<GameEvent> codec = new Codec<>(GameEvent.class);

    @ParameterizedTest
    @ValueSource(strings = {"2027-01-09T10:15:02.113Z", "2028-02-29T23:59:59Z", "1970-01-01T00:00:00.001Z"})
    void aFamiliarRecordIsReadWithoutParsingItsEventsAgain(String at) {
        for (Actor by : List.of(Actor.SERVICE, new Actor(Role.SCORER, "a token"))) {
            Envelope<GameEvent> record = record(at, by);
            byte[] bytes = codec.encode(record);
            codec.decode(bytes);

            assertThat(codec.decode(bytes)).contains(record);
            assertThat(codec.decodeAccepted(bytes).events())
                    .isSameAs(codec.decodeAccepted(bytes).events());
        }
    }

    @Test
    void aFamiliarRecordWithAnyByteChangedAddedOrLostIsReadAsJacksonReadsIt() {
        byte[] familiar = codec.encode(record("1970-02-28T23:59:50.113Z", new Actor(Role.SCORER, "t")));
        for (int at = 0; at < familiar.length; at++) {
            List<byte[]> mutants = new ArrayList<>(List.of(Arrays.copyOf(familiar, at), splice(familiar, at, 1)));
            for (byte other : TRICKY) {
                mutants.add(splice(familiar, at, 1, other));
                mutants.add(splice(familiar, at, 0, other));
            }
            for (byte[] mutant : mutants) {
                codec.decode(familiar);
                Object expected = outcome(() -> codec.parse(mutant));
                assertThat(List.of(outcome(() -> codec.decode(mutant)), outcome(() -> codec.decode(mutant))))
                        .as(() -> new String(mutant, UTF_8))
                        .containsOnly(expected);
            }
        }
    }

    @Test
    void eventsThatOnlySeemToPartWhereOursDoAreReadAsJacksonReadsThem() {
        String whole = new String(codec.encode(record("2027-01-09T10:15:02Z", Actor.SERVICE)), UTF_8);
        String heading = whole.substring(0, whole.indexOf('['));
        String begun = "{\"type\":\"turn-began\",\"seat\":\"south\"";
        String event = begun + "}";
        int tooDeep = Json.MAX_DEPTH - 2;
        for (String ending : List.of(
                "[" + begun + ",\"later\":[1," + event + "]}]}",
                "[" + event + "],\"later\":[1," + event + "]}",
                "[" + begun + ",\"later\":" + "[".repeat(tooDeep) + "]".repeat(tooDeep) + "}]}",
                "[" + begun + ",\"later\":" + "[".repeat(tooDeep - 1) + "]".repeat(tooDeep - 1) + "}]}",
                "[" + begun + ",\"seat\":\"south\"}]}",
                "[" + event + ",null," + event + "]}",
                "[" + event + event + "]}",
                "[" + event + ",{\"type\":\"later\"}]}",
                event)) {
            codec.decode((heading + "[" + event + "]}").getBytes(UTF_8));
            byte[] bytes = (heading + ending).getBytes(UTF_8);
            assertThat(outcome(() -> codec.decode(bytes))).as(ending).isEqualTo(outcome(() -> codec.parse(bytes)));
        }
    }

    @Test
    void aFieldThatTakesAnyValueNestsNoDeeperInAShortRecord() {
        String whole = new String(codec.encode(record("2027-01-09T10:15:02Z", Actor.SERVICE)), UTF_8);
        String round = """
        [{"type":"round-published","tournament":"%s","round":1,"terms":{"variant":"v","options":{"o":%s},"play":"paper"},\
        "tables":[],"byes":[],"byHand":false}]}""";
        int deepest = Json.MAX_DEPTH - 5;
        for (int depth : List.of(deepest, deepest + 1)) {
            String ending = round.formatted(Id.derive("cup"), "[".repeat(depth) + "]".repeat(depth));
            byte[] bytes = (whole.substring(0, whole.indexOf('[')) + ending).getBytes(UTF_8);
            assertThat(Codec.LEAGUE.decode(bytes).filter(Envelope::legible).isPresent())
                    .isEqualTo(depth == deepest);
        }
    }

    @Test
    void aKnownEventInNewCompanyIsNotParsedAgain() {
        Envelope<GameEvent> record = record("2027-01-09T10:15:02Z", Actor.SERVICE);
        GameEvent first = codec.decodeAccepted(codec.encode(record)).events().get(0);
        List<GameEvent> others = List.of(new Awaited(Seat.NORTH, Awaited.Due.THROW), first);

        List<GameEvent> read =
                codec.decodeAccepted(codec.encode(record.with(others))).events();

        assertThat(read).isEqualTo(others).last().isSameAs(first);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2027-01-09T10:15:02.013Z",
                "2028-02-29T00:00:00Z",
                "2027-01-09T10:15:02.000001Z",
                "0999-01-01T00:00:00.100Z",
                "+10000-01-01T00:00:00Z"
            })
    void aRecordIsWrittenAsJacksonWritesIt(String at) throws Exception {
        ObjectWriter jackson = Json.MAPPER.writerFor(new TypeReference<Envelope<GameEvent>>() {});
        for (String token : Arrays.asList(null, "", "a token", "\"", "\\", "\n", "é🐚", "long ".repeat(200))) {
            Envelope<GameEvent> record = record(at, new Actor(Role.SCORER, token));

            assertThat(codec.encode(record)).isEqualTo(jackson.writeValueAsBytes(record));
        }
    }

    private static Object outcome(Supplier<?> reading) {
        try {
            return reading.get();
        } catch (RecordTooNew tooNew) {
            return tooNew.getMessage();
        }
    }

    private static byte[] splice(byte[] bytes, int at, int removed, byte... added) {
        return ByteBuffer.allocate(bytes.length - removed + added.length)
                .put(bytes, 0, at)
                .put(added)
                .put(bytes, at + removed, bytes.length - at - removed)
                .array();
    }

    private static Envelope<GameEvent> record(String at, Actor by) {
        List<GameEvent> events =
                List.of(new Threw(Seat.SOUTH, 3, List.of(3), false), new Awaited(Seat.SOUTH, Awaited.Due.MOVE));
        return new Envelope<>(
                Envelope.SCHEMA,
                Id.derive("game"),
                42,
                Hash.of(new byte[0]),
                new CommandId("c-1"),
                Instant.parse(at),
                by,
                events);
    }
}
